//! Finds and reads the user's Rego: files, folders and zip archives.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use driftgate_compiler::{Unit, compile, connect};
use rayon::prelude::*;

use crate::fs::archive::{Archive, Limits};
use crate::fs::{FileSystem, text_of, unreadable};
use crate::model::{Code, Diagnostic, Location, limits};
use crate::rego::library_units;

/// A file, with its content if it is inside an archive.
type Found = (PathBuf, Option<Vec<u8>>);

pub(crate) fn is_test(path: &Path) -> bool {
    path.to_string_lossy().ends_with("_test.rego")
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

/// The files at or under a path that have one of the extensions, in order. Hidden ones are left out.
pub(crate) fn files_under(
    fs: &FileSystem,
    path: &Path,
    extensions: &[&str],
) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut files = fs
        .visible_files(path)
        .map_err(|error| Diagnostic::error(Code::UnreadableFile, format!("cannot read {error}"), None))?;
    files.retain(|file| has_extension(file, extensions));
    Ok(files)
}

/// Every wanted Rego file under the paths, in order. They may name what is `loaded`.
pub(crate) fn read_units(
    paths: &[PathBuf],
    is_wanted: fn(&Path) -> bool,
    loaded: &[Arc<Unit>],
    fs: &FileSystem,
) -> (Vec<(PathBuf, Unit)>, Vec<Diagnostic>) {
    let mut files = Vec::new();
    let mut problems = Vec::new();
    for path in paths {
        match rego_under(path, fs) {
            Ok(found) if found.is_empty() => {
                problems.push(Diagnostic::error(
                    Code::EmptySelection,
                    format!("there is no .rego file in {}", path.display()),
                    None,
                ));
            }
            Ok(found) => files.extend(found.into_iter().filter(|(file, _)| is_wanted(file))),
            Err(problem) => problems.push(problem),
        }
    }
    files.sort();
    files.dedup();
    let read = |(path, content): Found| {
        let text = content.map_or_else(
            || fs.read_text(&path, limits::SOURCE_BYTES),
            |bytes| text_of(&fs.relative(&path), bytes),
        )?;
        let name = fs.relative(&path);
        let unit = compile(&name, &text).map_err(|error| {
            Diagnostic::error(
                Code::InvalidPolicy,
                error.message,
                Some(Location::line(name, error.line as usize)),
            )
        })?;
        Ok((path, unit))
    };
    let results: Vec<Result<_, Diagnostic>> = files.into_par_iter().map(read).collect();
    let units =
        results.into_iter().filter_map(|result| result.map_err(|problem| problems.push(problem)).ok());
    let mut units: Vec<(PathBuf, Unit)> = units.collect();
    connect(units.iter_mut().map(|(_, unit)| unit), loaded, |path| library_units(path).collect());
    (units, problems)
}

/// An error at a line of the unit's file.
pub(crate) fn problem_in(unit: &Unit, line: u32, message: String) -> Diagnostic {
    Diagnostic::error(Code::InvalidPolicy, message, Some(line_in(unit, line)))
}

pub(crate) fn line_in(unit: &Unit, line: u32) -> Location {
    Location::line(unit.path.as_str().into(), line as usize)
}

fn rego_under(path: &Path, fs: &FileSystem) -> Result<Vec<Found>, Diagnostic> {
    let canonical = |path: &Path| {
        fs.canonicalize(path).map_err(|error| unreadable(&path.to_string_lossy().into(), &error))
    };
    if has_extension(path, &["zip"]) && fs.is_file(path) {
        let path = canonical(path)?;
        return rego_in_archive(fs, &path).map_err(|error| unreadable(&fs.relative(&path), &error));
    }
    files_under(fs, path, &["rego"])?.iter().map(|file| Ok((canonical(file)?, None))).collect()
}

/// Nothing is unpacked to disk, so the names inside only serve in reports.
fn rego_in_archive(fs: &FileSystem, path: &Path) -> io::Result<Vec<Found>> {
    let bytes = fs.read(path, limits::SOURCE_BYTES)?;
    let limits =
        Limits { max_entries: limits::ARCHIVE_FILES, max_bytes: limits::SOURCE_BYTES, refuses_links: false };
    let is_wanted = |inside: &Path| {
        let is_hidden = inside.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        has_extension(inside, &["rego"]) && !is_hidden
    };
    let files = Archive::open(&bytes).and_then(|archive| archive.unpack(&limits, is_wanted));
    let files = files.map_err(io::Error::other)?;
    Ok(files.into_iter().map(|(inside, bytes)| (path.join(inside), Some(bytes))).collect())
}
