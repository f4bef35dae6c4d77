//! A template package: a root module and its local modules in a zip archive, read in memory.

use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Arc;

use zip::ZipArchive;

use crate::model::read::read_all;
use crate::model::{Code, Diagnostic, FileRole, Str, limits};
use crate::template::{Module, Project, Tree};

const DAMAGED: &str = "it is damaged or cut short";
/// The signature of an entry in the archive's directory.
const ENTRY: &[u8] = b"PK\x01\x02";
/// The length of such an entry before its name, extra field and comment.
const ENTRY_BYTES: usize = 46;

/// What unpacking loses.
pub struct Packed {
    pub size: u64,
    /// As they are spelt, those of folders included.
    pub names: Vec<String>,
}

impl Packed {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let names =
            archive.file_names().take(limits::PACKAGE_ENTRIES).filter_map(|name| Some(name.ok()?.into()));
        Some(Self { size: bytes.len() as u64, names: names.collect() })
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Any zip archive but a binary plan.
pub fn is_one(bytes: &[u8]) -> bool {
    // A plan's first entry tells it even when the archive is cut short.
    let starts_as_plan = bytes.get(30..).is_some_and(|name| name.starts_with(b"tfplan"));
    is_zip(bytes)
        && ZipArchive::new(Cursor::new(bytes)).map_or(!starts_as_plan, |archive| {
            archive.index_for_name("tfplan").is_none()
                || (!starts_as_plan && archive.index_for_name("tfstate").is_none())
        })
}

/// Mounts the package under `name`, and gives its root module.
pub fn open(project: &Project, name: &Str, bytes: &[u8]) -> Result<Arc<Module>, Diagnostic> {
    let refused = |reason: &str| {
        Diagnostic::error(Code::InvalidPackage, format!("cannot read the package {name}: {reason}"), None)
    };
    let tree = unpack(bytes).map_err(|reason| refused(&reason))?;
    let root = project.module(&project.mount(name.clone(), tree).base, FileRole::Template);
    if root.anchor.is_none() {
        return Err(refused("it is not a plan, and has no Terraform files at its top"));
    }
    Ok(root)
}

pub fn unpack(bytes: &[u8]) -> Result<Tree, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    if archive.len() > limits::PACKAGE_ENTRIES {
        return Err(format!("it has more than {} entries, which is the limit", limits::PACKAGE_ENTRIES));
    }
    // The library keeps one entry of a name, and whoever deploys the package may take the other.
    let directory = usize::try_from(archive.central_directory_start()).ok().and_then(|at| bytes.get(at..));
    if entries_in(directory.unwrap_or_default()) > archive.len() {
        return Err(twice());
    }
    let most = (bytes.len() as u64)
        .saturating_mul(limits::PACKAGE_RATIO)
        .clamp(limits::PACKAGE_BYTES / 16, limits::PACKAGE_BYTES);
    let too_large = || format!("it unpacks to more than {} MiB, which is the limit for its size", most >> 20);
    let (mut tree, mut budget) = (Tree::new(), most);
    for at in 0..archive.len() {
        let entry =
            archive.by_index(at).map_err(|_| "an entry is encrypted, damaged or not stored or deflated")?;
        let path = inside(&entry.name().map_err(|_| DAMAGED)?)?;
        if entry.is_symlink() {
            return Err("an entry is a symbolic link".into());
        }
        if entry.is_dir() {
            continue;
        }
        let size = entry.size();
        budget = budget.checked_sub(size).ok_or_else(too_large)?;
        // The size is only a claim.
        let content = read_all(entry.take(size + 1), size, size).map_err(|_| DAMAGED)?;
        if tree.insert(path, content).is_some() {
            return Err(twice());
        }
    }
    Ok(tree)
}

fn twice() -> String {
    "two entries have the same path".into()
}

fn entries_in(directory: &[u8]) -> usize {
    let next = |entry: &&'_ [u8]| {
        let lengths = entry.get(28..34)?.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair));
        Some(ENTRY_BYTES + lengths.map(usize::from).sum::<usize>())
    };
    std::iter::successors(Some(directory), |entry| entry.get(next(entry)?..))
        .take_while(|entry| entry.starts_with(ENTRY))
        .count()
}

/// Archives made on Windows may part names with backslashes.
fn inside(name: &str) -> Result<PathBuf, &'static str> {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let has_drive = name.as_bytes().get(1) == Some(&b':');
    if name.starts_with(['/', '\\']) || has_drive || parts.clone().any(|part| part == "..") {
        return Err("an entry's path is absolute or has `..` in it");
    }
    Ok(parts.collect())
}
