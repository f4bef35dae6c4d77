//! A tree of files in memory that stands at a path of the project, such as the content of an archive.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::model::Str;

/// Files by their path from the top of the tree. No path has `.` or `..` in it.
pub type Tree = BTreeMap<PathBuf, Vec<u8>>;

/// A module in it reaches nothing outside it.
#[derive(Debug)]
pub struct Mount {
    /// As reports spell its top.
    pub name: Str,
    /// Absolute, as are the paths that the methods take and give.
    pub base: PathBuf,
    pub tree: Tree,
}

impl Mount {
    pub fn file(&self, path: &Path) -> Option<&[u8]> {
        self.tree.get(path.strip_prefix(&self.base).ok()?).map(Vec::as_slice)
    }

    /// The files at any depth below a directory, relative to it.
    pub fn below<'a>(&'a self, directory: &'a Path) -> impl Iterator<Item = &'a Path> {
        directory.strip_prefix(&self.base).into_iter().flat_map(|inside| {
            let from_there = self.tree.range(inside.to_owned()..);
            let below = from_there.map_while(move |(path, _)| path.strip_prefix(inside).ok());
            below.filter(|rest| !rest.as_os_str().is_empty())
        })
    }

    pub fn is_directory(&self, path: &Path) -> bool {
        self.below(path).next().is_some()
    }
}
