//! The project: its root, the files read from disk or memory, and each module parsed once.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::files::cleaned;
use super::{Module, Mount, Tree};
use crate::model::read::{read_all, read_file, text_of, unreadable};
use crate::model::{Code, Diagnostic, FileRole, SourceFile, Sources, Span, Str, limits};

/// The files of one directory, by name.
pub type Snapshot = Arc<BTreeMap<String, Vec<u8>>>;

#[derive(Debug, Default)]
pub struct Project {
    /// Canonical. Paths in reports are relative to it.
    pub root: PathBuf,
    pub sources: Sources,
    modules: RwLock<FxHashMap<PathBuf, Arc<Module>>>,
    /// Files that are read in place of those on disk, by directory and name.
    snapshots: RwLock<FxHashMap<PathBuf, Snapshot>>,
    /// By their bases.
    mounts: RwLock<FxHashMap<PathBuf, Arc<Mount>>>,
    /// The directories of modules that were fetched for this run, by their sources.
    fetched: RwLock<FxHashMap<String, Result<PathBuf, String>>>,
}

impl Project {
    pub fn new(root: PathBuf) -> Self {
        Self { root, ..Self::default() }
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

    /// Puts a tree where reports will call it `name`. Of two with one name, the first is kept.
    pub fn mount(&self, name: Str, tree: Tree) -> Arc<Mount> {
        let base = self.base_of(&name);
        let mut mounts = self.mounts.write().unwrap_or_else(PoisonError::into_inner);
        mounts.entry(base.clone()).or_insert_with(|| Arc::new(Mount { name, base, tree })).clone()
    }

    /// Where the mount of this name stands.
    pub fn base_of(&self, name: &str) -> PathBuf {
        cleaned(&self.root.join(name))
    }

    /// The mount that a path is in.
    pub fn mount_of(&self, path: &Path) -> Option<Arc<Mount>> {
        let mounts = self.mounts.read().unwrap_or_else(PoisonError::into_inner);
        path.ancestors().take_while(|_| !mounts.is_empty()).find_map(|base| mounts.get(base).cloned())
    }

    /// Makes every call with this source read the module in a directory, or say why there is none.
    pub fn provide_source(&self, source: String, directory: Result<PathBuf, String>) {
        self.fetched.write().unwrap_or_else(PoisonError::into_inner).insert(source, directory);
    }

    pub(super) fn fetched(&self, source: &str) -> Option<Result<PathBuf, String>> {
        self.fetched.read().unwrap_or_else(PoisonError::into_inner).get(source).cloned()
    }

    /// The canonical form of a directory that the module in `caller` names.
    pub fn called_directory(&self, caller: &Path, named: &Path) -> Result<PathBuf, &'static str> {
        match self.mount_of(caller) {
            Some(mount) => Some(cleaned(named))
                .filter(|directory| mount.is_directory(directory))
                .ok_or("its folder is not in the package"),
            None => named.canonicalize().map_err(|_| "its folder does not exist"),
        }
    }

    pub fn is_in_memory(&self, directory: &Path) -> bool {
        self.mount_of(directory).is_some() || self.snapshot(directory).is_some()
    }

    /// The names of a directory's files, if they are in memory.
    pub(super) fn names_in_memory(&self, directory: &Path) -> Option<BTreeSet<String>> {
        let Some(mount) = self.mount_of(directory) else {
            return Some(self.snapshot(directory)?.keys().cloned().collect());
        };
        let own = mount.below(directory).filter(|path| path.components().count() == 1);
        Some(own.map(|name| name.to_string_lossy().into_owned()).collect())
    }

    fn snapshot(&self, directory: &Path) -> Option<Snapshot> {
        self.snapshots.read().unwrap_or_else(PoisonError::into_inner).get(directory).cloned()
    }

    /// An absolute path as reports spell it.
    pub fn relative(&self, path: &Path) -> Str {
        match self.mount_of(path) {
            Some(mount) if mount.base == path => mount.name.clone(),
            Some(mount) => format!("{}/{}", mount.name, relative_to(&mount.base, path)).into(),
            None => relative_to(&self.root, path).into(),
        }
    }

    /// Reads a file whose lines may be shown or pointed at.
    pub fn read_source(&self, path: &Path, role: FileRole) -> Result<Arc<SourceFile>, Diagnostic> {
        let text = self.read_text(path, limits::SOURCE_BYTES)?;
        Ok(self.sources.add(self.relative(path), role, text))
    }

    pub fn read_text(&self, path: &Path, most_bytes: u64) -> Result<String, Diagnostic> {
        let provided = || self.snapshot(path.parent()?)?.get(path.file_name()?.to_str()?).cloned();
        let name = self.relative(path);
        let bytes = match self.mount_of(path) {
            Some(mount) => (mount.file(path).ok_or_else(|| io::ErrorKind::NotFound.into()))
                .and_then(|bytes| read_all(bytes, bytes.len() as u64, most_bytes)),
            None => provided().map_or_else(|| read_file(path, most_bytes), Ok),
        };
        text_of(&name, bytes.map_err(|error| unreadable(&name, &error))?)
    }

    pub fn error(&self, code: Code, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::error(code, message, self.sources.locate(span))
    }

    pub fn warning(&self, code: Code, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::warning(code, message, self.sources.locate(span))
    }
}

/// The way from one absolute path to another, with forward slashes.
pub(super) fn relative_to(base: &Path, path: &Path) -> String {
    let shared = base.components().zip(path.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| Component::ParentDir);
    let steps: Vec<_> = up.chain(path.components().skip(shared)).map(rendered).collect();
    if steps.is_empty() { ".".into() } else { steps.join("/") }
}

/// Bytes that are not UTF-8 are escaped, so that two such folders do not become one stack.
fn rendered(step: Component<'_>) -> String {
    let chunks = step.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
