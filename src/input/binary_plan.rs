//! A saved plan. Only the program that made it can decode it, but it carries its own sources.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use zip::ZipArchive;

use super::{Options, tool};
use crate::model::limits;
use crate::model::read::read_all;
use crate::template::Project;

pub struct Shown {
    pub json: Vec<u8>,
    /// The initialised root module in which it could be shown.
    pub directory: PathBuf,
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn show(
    project: &Project,
    bytes: &[u8],
    folder: Option<&Path>,
    options: &Options,
) -> Result<Shown, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| "it is damaged or cut short")?;
    // A private copy, so that what is shown is what was read and hashed.
    let mut copy = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    copy.write_all(bytes).map_err(|error| error.to_string())?;
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).ok();
    let mut directories: Vec<&Path> =
        options.template.as_deref().into_iter().chain(folder).chain(here.as_deref()).collect();
    directories.dedup();
    directories.sort_by_key(|directory| !directory.join(&options.inputs.data_directory).is_dir());
    let directory = directories.first().ok_or("there is no working directory")?.to_path_buf();
    let json = tool::show_json(options.tool.as_deref(), &directory, copy.path())?;
    if options.template.is_none() {
        provide_sources(project, &mut archive, &directory);
    }
    Ok(Shown { json, directory })
}

/// If they cannot be read, the files on disk serve, as for a plan in JSON.
fn provide_sources(project: &Project, archive: &mut ZipArchive<Cursor<&[u8]>>, root: &Path) -> Option<()> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Record {
        key: String,
        dir: PathBuf,
    }
    let mut budget = 4 * limits::SOURCE_BYTES;
    let mut folders: BTreeMap<String, BTreeMap<String, Vec<u8>>> = BTreeMap::new();
    for at in 0..archive.len() {
        let entry = archive.by_index(at).ok()?;
        let path = entry.enclosed_name()?;
        let Ok(inside) = path.strip_prefix("tfconfig") else { continue };
        let bytes = read_all(entry, 0, budget).ok()?;
        budget -= bytes.len() as u64;
        let folder = folders.entry(inside.parent()?.to_str()?.to_owned()).or_default();
        folder.insert(inside.file_name()?.to_str()?.to_owned(), bytes);
    }
    let records: Vec<Record> = serde_json::from_slice(folders.get("")?.get("modules.json")?).ok()?;
    for record in records {
        if let (Some(files), Ok(directory)) =
            (folders.remove(&format!("m-{}", record.key)), root.join(record.dir).canonicalize())
        {
            project.provide(directory, Arc::new(files));
        }
    }
    Some(())
}
