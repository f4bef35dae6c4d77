//! The project on disk: its root, the files read from it, and each module parsed once.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::Module;
use crate::model::read::{read_file, text_of, unreadable};
use crate::model::{FileRole, Problem, SourceFile, Sources, Span, Str, limits};

/// The files of one directory, by name.
pub type Snapshot = Arc<BTreeMap<String, Vec<u8>>>;

#[derive(Debug)]
pub struct Project {
    /// Canonical. Paths in reports are relative to it.
    pub root: PathBuf,
    pub sources: Sources,
    modules: RwLock<FxHashMap<PathBuf, Arc<Module>>>,
    /// Files that are read in place of those on disk, by directory and name.
    snapshots: RwLock<FxHashMap<PathBuf, Snapshot>>,
}

impl Project {
    pub fn new(root: PathBuf) -> Self {
        Self { root, sources: Sources::default(), modules: RwLock::default(), snapshots: RwLock::default() }
    }

    /// The module in a canonical directory.
    pub fn module(&self, directory: &Path, role: FileRole) -> Arc<Module> {
        if let Some(module) = self.modules.read().unwrap_or_else(PoisonError::into_inner).get(directory) {
            return module.clone();
        }
        // No lock is held while parsing: it runs on the thread pool, which may hand this thread a
        // stack that needs the same module. Of two racing parses, the first is kept.
        let module = Arc::new(Module::load(self, directory, role));
        let mut modules = self.modules.write().unwrap_or_else(PoisonError::into_inner);
        modules.entry(directory.to_owned()).or_insert(module).clone()
    }

    /// Makes a directory's module be read from these files, such as the sources inside a binary plan.
    pub fn provide(&self, directory: PathBuf, files: Snapshot) {
        self.snapshots.write().unwrap_or_else(PoisonError::into_inner).entry(directory).or_insert(files);
    }

    pub(super) fn snapshot(&self, directory: &Path) -> Option<Snapshot> {
        self.snapshots.read().unwrap_or_else(PoisonError::into_inner).get(directory).cloned()
    }

    /// An absolute path as reports spell it.
    pub fn relative(&self, path: &Path) -> Str {
        relative_to(&self.root, path).into()
    }

    /// Reads a file whose lines may be shown or pointed at.
    pub fn read_source(&self, path: &Path, role: FileRole) -> Result<Arc<SourceFile>, Problem> {
        let text = self.read_text(path, limits::SOURCE_BYTES)?;
        Ok(self.sources.add(self.relative(path), role, text))
    }

    pub fn read_text(&self, path: &Path, most_bytes: u64) -> Result<String, Problem> {
        let provided = || self.snapshot(path.parent()?)?.get(path.file_name()?.to_str()?).cloned();
        let name = self.relative(path);
        let bytes = provided().map_or_else(|| read_file(path, most_bytes), Ok);
        text_of(&name, bytes.map_err(|error| unreadable(&name, &error))?)
    }

    pub fn error(&self, message: impl Into<String>, span: Span) -> Problem {
        Problem::error(message, self.sources.locate(span))
    }

    pub fn warning(&self, message: impl Into<String>, span: Span) -> Problem {
        Problem::warning(message, self.sources.locate(span))
    }
}

/// The way from one absolute path to another, with forward slashes.
pub(super) fn relative_to(base: &Path, path: &Path) -> String {
    let shared = base.components().zip(path.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| Component::ParentDir);
    let steps: Vec<_> =
        up.chain(path.components().skip(shared)).map(|step| step.as_os_str().to_string_lossy()).collect();
    if steps.is_empty() { ".".into() } else { steps.join("/") }
}
