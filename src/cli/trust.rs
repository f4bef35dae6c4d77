//! Where settings are read from: the disk, or with `--trust` a revision.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::model::read::read_file;
use crate::process::git::Revision;
use crate::template::files::cleaned;

/// Links are not resolved, since the change could have made them.
pub fn absolute(path: &Path) -> PathBuf {
    cleaned(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
}

/// The revision to read an absolute path from, and the path as the work tree spells it.
fn governed<'a>(trusted: Option<&'a Revision>, path: &Path) -> Option<(&'a Revision, PathBuf)> {
    let revision = trusted?;
    // The work tree may be reached through a link. The shortest way in leaves its own links unresolved.
    let ways: Vec<&Path> = path.ancestors().collect();
    let inside = ways.into_iter().rev().find_map(|way| {
        let real = way.canonicalize().ok().filter(|real| revision.governs(real))?;
        Some(cleaned(&real.join(path.strip_prefix(way).ok()?)))
    });
    inside.map(|path| (revision, path))
}

/// `None` if there is no such file.
pub fn read(trusted: Option<&Revision>, path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    match governed(trusted, path) {
        Some((revision, path)) => {
            let files = revision.files_under(&path)?;
            Ok(files.into_iter().find(|(own, _)| *own == path).map(|(_, bytes)| bytes))
        }
        None => match read_file(path, most_bytes) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        },
    }
}

/// A revision's policies, in a temporary folder that is laid out as the project is.
pub struct Checkout<'a> {
    root: &'a Path,
    trusted: Option<&'a Revision>,
    folder: Option<(TempDir, PathBuf)>,
}

impl<'a> Checkout<'a> {
    pub fn new(root: &'a Path, trusted: Option<&'a Revision>) -> io::Result<Self> {
        let with_path = |folder: TempDir| folder.path().canonicalize().map(|path| (folder, path));
        let folder = trusted.map(|_| TempDir::new().and_then(with_path)).transpose()?;
        Ok(Self { root, trusted, folder })
    }

    /// Where to read a file or folder.
    pub fn provide(&self, path: &Path) -> io::Result<PathBuf> {
        let (Some((revision, path)), Some((_, folder))) =
            (governed(self.trusted, &absolute(path)), &self.folder)
        else {
            return Ok(path.to_owned());
        };
        let copy_of = |path: &Path| {
            path.strip_prefix(self.root).map(|rest| folder.join(rest)).map_err(io::Error::other)
        };
        let files = revision.files_under(&path)?;
        if files.is_empty() {
            return Err(io::Error::other(format!(
                "it is not in {}, which --trust reads it from",
                revision.name
            )));
        }
        for (file, bytes) in files {
            let copy = copy_of(&file)?;
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            fs::write(copy, bytes)?;
        }
        copy_of(&path)
    }

    /// The path in the project that a copy stands for.
    pub fn original(&self, path: &Path) -> PathBuf {
        let rest = self.folder.as_ref().and_then(|(_, folder)| path.strip_prefix(folder).ok());
        rest.map_or_else(|| path.to_owned(), |rest| self.root.join(rest))
    }
}
