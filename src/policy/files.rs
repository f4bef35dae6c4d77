//! Finds and reads the user's Rego: files, folders and zip archives.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use driftgate_compiler::{Unit, compile, connect};
use ignore::WalkBuilder;
use rayon::prelude::*;
use zip::ZipArchive;

use crate::model::read::{read_all, read_file, text_of, unreadable};
use crate::model::{Code, Diagnostic, Location, Str, limits};
use crate::rego::library_units;

/// Spells a path as reports do.
pub type Namer<'a> = &'a (dyn Fn(&Path) -> Str + Sync);

/// A file, with its content if it is inside an archive.
type Found = (PathBuf, Option<Vec<u8>>);

pub fn is_test(path: &Path) -> bool {
    path.to_string_lossy().ends_with("_test.rego")
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

pub fn read_text(path: &Path, name: Namer<'_>) -> Result<String, Diagnostic> {
    let name = name(path);
    text_of(&name, read_file(path, limits::SOURCE_BYTES).map_err(|error| unreadable(&name, &error))?)
}

/// The files at or under a path that have one of the extensions, in order. Hidden ones are left out.
pub fn files_under(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Diagnostic> {
    let walk = WalkBuilder::new(path).standard_filters(false).hidden(true).follow_links(true).build();
    let mut files = Vec::new();
    for entry in walk {
        let file = entry
            .map_err(|error| Diagnostic::error(Code::UnreadableFile, format!("cannot read {error}"), None))?
            .into_path();
        if has_extension(&file, extensions) && file.is_file() {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

/// Every wanted Rego file under the paths, in order. They may name what is `loaded`.
pub fn read_units(
    paths: &[PathBuf],
    is_wanted: fn(&Path) -> bool,
    loaded: &[Arc<Unit>],
    name: Namer<'_>,
) -> (Vec<(PathBuf, Unit)>, Vec<Diagnostic>) {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        match rego_under(path, name) {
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
        let text = content.map_or_else(|| read_text(&path, name), |bytes| text_of(&name(&path), bytes))?;
        let name = name(&path);
        let unit = compile(&name, &text).map_err(|fault| {
            Diagnostic::error(
                Code::InvalidPolicy,
                fault.message,
                Some(Location::line(name, fault.line as usize)),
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
pub fn problem_in(unit: &Unit, line: u32, message: String) -> Diagnostic {
    Diagnostic::error(Code::InvalidPolicy, message, Some(line_in(unit, line)))
}

pub fn line_in(unit: &Unit, line: u32) -> Location {
    Location::line(unit.path.as_str().into(), line as usize)
}

fn rego_under(path: &Path, name: Namer<'_>) -> Result<Vec<Found>, Diagnostic> {
    let canonical =
        |path: &Path| path.canonicalize().map_err(|error| unreadable(&path.to_string_lossy().into(), &error));
    if has_extension(path, &["zip"]) && path.is_file() {
        let path = canonical(path)?;
        return rego_in_archive(&path).map_err(|error| unreadable(&name(&path), &error));
    }
    files_under(path, &["rego"])?.iter().map(|file| Ok((canonical(file)?, None))).collect()
}

/// Nothing is unpacked to disk, so the names inside only serve in reports.
fn rego_in_archive(path: &Path) -> std::io::Result<Vec<Found>> {
    let mut archive = ZipArchive::new(Cursor::new(read_file(path, limits::SOURCE_BYTES)?))?;
    if archive.len() > limits::ARCHIVE_FILES {
        let most = limits::ARCHIVE_FILES;
        return Err(std::io::Error::other(format!("it has more than {most} files, which is the limit")));
    }
    let (mut files, mut budget) = (Vec::new(), limits::SOURCE_BYTES);
    for at in 0..archive.len() {
        let entry = archive.by_index(at)?;
        let inside = entry.enclosed_name();
        let inside = inside.ok_or_else(|| std::io::Error::other("a name in it leads outside it"))?;
        let is_hidden = inside.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        if entry.is_file() && has_extension(&inside, &["rego"]) && !is_hidden {
            let size = entry.size();
            let bytes = read_all(entry, size, budget)?;
            budget -= bytes.len() as u64;
            files.push((path.join(inside), Some(bytes)));
        }
    }
    Ok(files)
}
