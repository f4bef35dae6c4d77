//! Finds and reads the user's Rego: files, folders and zip archives.

use std::io;
use std::path::{Path, PathBuf};

use driftgate_compiler::{Item, Unit, compile, connect};
use rayon::prelude::*;

use super::document_policy::is_decision;
use super::hosted;
use crate::fs::archive::{Archive, Limits};
use crate::fs::{FileSystem, text_of, unreadable};
use crate::model::{Code, Diagnostic, Location, Str, limits};
use crate::rego::library_units;

/// A file, with its content if it is inside an archive.
type Found = (PathBuf, Option<Vec<u8>>);

fn is_named_as_test(path: &Path) -> bool {
    path.to_string_lossy().ends_with("_test.rego")
}

/// A file is told by its rules. Its name only matters for one that has neither tests nor decisions.
pub(crate) fn holds_only_tests(path: &Path, unit: &Unit) -> bool {
    let has_tests = unit.items.iter().any(Item::is_test);
    let decides = unit.items.iter().any(is_decision);
    if is_named_as_test(path) { has_tests || !decides } else { has_tests && !decides }
}

/// What the files of one policy share: `a` for `a.rego`, `a_test.rego`, `a.test.rego` and `a.mock.json`.
pub(crate) fn subject_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let endings = ["_test", "_tests", ".test", "_mock", ".mock"];
    endings.iter().find_map(|ending| stem.strip_suffix(ending)).unwrap_or(&stem).to_owned()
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

/// Every Rego file under the paths, in order. Unless `with_tests`, the tests in a `NAME_test.rego` are left out,
/// with any mistake in them. `others` are compiled already, and come last.
pub(crate) fn read_units(
    paths: &[PathBuf],
    others: Vec<(PathBuf, Unit)>,
    with_tests: bool,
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
            Ok(found) => files.extend(found),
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
        let unit = compiled(&fs.relative(&path), &text)?;
        Ok((path, unit))
    };
    let wanted = |found: Found| {
        let may_be_left_out = !with_tests && is_named_as_test(&found.0);
        let result: Result<_, Diagnostic> = read(found);
        let decides =
            || result.as_ref().is_ok_and(|(path, unit): &(PathBuf, Unit)| !holds_only_tests(path, unit));
        (!may_be_left_out || decides()).then_some(result)
    };
    let results: Vec<_> = files.into_par_iter().filter_map(wanted).collect();
    let units =
        results.into_iter().filter_map(|result| result.map_err(|problem| problems.push(problem)).ok());
    let mut units: Vec<(PathBuf, Unit)> = units.collect();
    hosted::arrange(&mut units);
    units.extend(others);
    connect(units.iter_mut().map(|(_, unit)| unit), |path| library_units(path).collect());
    (units, problems)
}

pub(super) fn compiled(name: &Str, text: &str) -> Result<Unit, Diagnostic> {
    compile(name, text).map_err(|error| {
        Diagnostic::error(
            Code::InvalidPolicy,
            error.message,
            Some(Location::line(name.clone(), error.line as usize)),
        )
    })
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
        let files = fs.read(&path, limits::SOURCE_BYTES).and_then(|bytes| rego_in_archive(&bytes));
        let files = files.map_err(|error| unreadable(&fs.relative(&path), &error))?;
        return Ok(files.into_iter().map(|(inside, bytes)| (path.join(inside), Some(bytes))).collect());
    }
    files_under(fs, path, &["rego"])?.iter().map(|file| Ok((canonical(file)?, None))).collect()
}

/// Nothing is unpacked to disk, so the names inside only serve in reports.
pub(super) fn rego_in_archive(bytes: &[u8]) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let limits =
        Limits { max_entries: limits::ARCHIVE_FILES, max_bytes: limits::SOURCE_BYTES, refuses_links: false };
    let is_wanted = |inside: &Path| {
        let is_hidden = inside.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        has_extension(inside, &["rego"]) && !is_hidden
    };
    let files = Archive::open(bytes).and_then(|archive| archive.unpack(&limits, is_wanted));
    Ok(files.map_err(io::Error::other)?.into_iter().collect())
}
