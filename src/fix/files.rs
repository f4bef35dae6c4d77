//! The files that may be edited, each parsed once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bytes::{Splices, spliced, spliced_bytes};
use super::edit::{Change, Edit, Obstacle};
use super::render::render;
use crate::model::{FileId, FileRole, Replacement, SourceFile, Str, limits};
use crate::template::Project;
use crate::template::syntax::{self, Block, Body};

pub(super) struct ParsedFile {
    pub source: Arc<SourceFile>,
    /// Empty for a JSON file.
    pub body: Body,
    pub comments: Vec<Range<usize>>,
    /// Canonical. `None` if the file is not the project's to edit.
    pub path: Option<Arc<Path>>,
}

impl ParsedFile {
    pub(super) fn is_json(&self) -> bool {
        self.source.path.ends_with(".json")
    }

    /// The block, at any depth, whose header starts there.
    pub(super) fn block(&self, start: usize) -> Option<&Block> {
        let before = |body: &'_ Body| {
            body.blocks.partition_point(|it| it.header.start as usize <= start).checked_sub(1)
        };
        let mut line = std::iter::successors(before(&self.body).map(|at| &self.body.blocks[at]), |block| {
            before(&block.body).map(|at| &block.body.blocks[at])
        });
        line.find(|block| block.header.start as usize == start)
    }

    pub(super) fn edit(&self, change: Change) -> Result<Edit, Obstacle> {
        match (&self.path, &change) {
            (None, _) => Err(Obstacle::NotEditable),
            (Some(path), _) if !self.is_json() || matches!(change, Change::Replace { .. }) => {
                Ok(Edit { file: path.clone(), change })
            }
            _ => Err(Obstacle::Json),
        }
    }
}

pub struct EditedFile {
    /// Canonical.
    pub path: PathBuf,
    /// As reports spell it.
    pub name: Str,
    /// `None` for a new file.
    pub(super) old_text: Option<String>,
    pub(super) new_text: String,
    pub bytes: Vec<u8>,
}

pub(crate) struct Files<'a> {
    pub(super) project: &'a Project,
    by_id: Mutex<FxHashMap<FileId, Arc<ParsedFile>>>,
    by_path: Mutex<FxHashMap<Arc<Path>, Arc<ParsedFile>>>,
}

impl<'a> Files<'a> {
    pub(crate) fn new(project: &'a Project) -> Self {
        Self { project, by_id: Mutex::default(), by_path: Mutex::default() }
    }

    /// The canonical path of a file of the project that a person would edit.
    pub(super) fn editable_path(&self, source: &SourceFile) -> Option<PathBuf> {
        let path = self.project.root.join(&*source.path);
        let is_own =
            matches!(source.role, FileRole::Template | FileRole::Variables) && source.generated_by.is_none();
        let real = path
            .canonicalize()
            .ok()
            .filter(|it| is_own && self.project.fs.mount_of(&path).is_none() && it.is_file())?;
        let is_cache = |step: &std::ffi::OsStr| step == ".terraform" || step == ".terragrunt-cache";
        (!real.strip_prefix(&self.project.root).ok()?.iter().any(is_cache)).then_some(real)
    }

    pub(super) fn get(&self, id: FileId) -> Result<Arc<ParsedFile>, Obstacle> {
        if let Some(file) = self.by_id.lock().unwrap_or_else(PoisonError::into_inner).get(&id) {
            return Ok(file.clone());
        }
        let source = self.project.sources.file(id).ok_or(Obstacle::NotEditable)?;
        let is_json = source.path.ends_with(".json");
        let file = Arc::new(ParsedFile {
            body: (!is_json).then(|| syntax::parse_native(&source).ok()).flatten().unwrap_or_default(),
            comments: if is_json { Vec::new() } else { syntax::comment_ranges(&source.text) },
            path: self.editable_path(&source).map(Into::into),
            source,
        });
        self.by_path
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(file.path.clone().zip(Some(file.clone())));
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner).insert(id, file.clone());
        Ok(file)
    }

    fn splices<'e>(
        &self,
        edits: impl IntoIterator<Item = &'e Edit>,
    ) -> Vec<(Arc<ParsedFile>, Arc<Path>, Splices)> {
        let mut changes = BTreeMap::<&Arc<Path>, Vec<&Change>>::new();
        edits.into_iter().for_each(|edit| changes.entry(&edit.file).or_default().push(&edit.change));
        let of_file = |(path, changes): (&Arc<Path>, Vec<&Change>)| {
            let file = self.by_path.lock().unwrap_or_else(PoisonError::into_inner).get(path)?.clone();
            let splices = render(&file, &changes);
            Some((file, path.clone(), splices))
        };
        changes.into_par_iter().filter_map(of_file).collect()
    }

    /// In the order of their paths. A file that has changed on disk since it was read is left out.
    pub(crate) fn edited<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> Vec<EditedFile> {
        let edited = |(file, path, splices): (Arc<ParsedFile>, Arc<Path>, Splices)| {
            self.spliced(&path, Some(&file.source.text), &splices)
        };
        self.splices(edits).into_par_iter().filter_map(edited).collect()
    }

    pub(super) fn spliced(&self, path: &Path, old: Option<&str>, splices: &Splices) -> Option<EditedFile> {
        let bytes = self.project.fs.read_from_disk(path, limits::SOURCE_BYTES).unwrap_or_default();
        Some(EditedFile {
            bytes: spliced_bytes(&bytes, old.unwrap_or(""), splices)?,
            new_text: spliced(old.unwrap_or(""), splices),
            old_text: old.map(Into::into),
            name: self.project.relative(path),
            path: path.to_owned(),
        })
    }

    pub(crate) fn replacements(&self, edits: &[Edit]) -> Vec<Replacement> {
        let of_file = |(file, path, splices): (Arc<ParsedFile>, Arc<Path>, Splices)| {
            let path = self.project.relative(&path);
            splices.into_iter().map(move |(range, text)| {
                let [start, end] = [range.start, range.end].map(|at| file.source.position(at));
                Replacement { path: path.clone(), start, end, text }
            })
        };
        self.splices(edits).into_iter().flat_map(of_file).collect()
    }
}
