//! One unit: where it is, and what its configuration says.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::config::Config;
use super::dependency::{Outputs, unknown_outputs};
use super::reading::{Reading, Record};
use super::source::Source;
use super::stacks::GeneratedFolder;
use super::units::Units;
use super::{is_entry_file, variables};
use crate::fs::EntryKind;
use crate::model::{FileRole, Level, Span, Str};
use crate::template::files::Files;
use crate::template::{Project, Traces};

/// A unit as it is before the outputs of its dependencies are known. Its source, its parents and its dependencies
/// do not depend on those.
#[derive(Debug)]
pub(super) struct Outline {
    /// See [`Unit::path`].
    path: PathBuf,
    directory: PathBuf,
    /// `None` if a stack generates it from a source that was not read.
    file: Option<PathBuf>,
    generated: Option<Arc<GeneratedFolder>>,
    /// `None` if it could not be read.
    config: Option<Config>,
    record: Record,
}

impl Outline {
    /// `None` if the folder is no unit of the project.
    pub(super) fn read(units: &Units, path: &Path, directory: &Path) -> Option<Self> {
        let generated = units.generated(directory);
        Files::new(units.project().fs.clone(), directory).resolve(directory).ok()?;
        let file = if path == directory { units.file_in(directory) } else { Some(path.to_owned()) };
        if file.is_none() && generated.as_ref().is_none_or(|generated| generated.unread.is_none()) {
            return None;
        }
        let (config, record) =
            configure(units, file.as_deref(), &|_| unknown_outputs("the dependency was not read"));
        Some(Self { path: path.to_owned(), directory: directory.to_owned(), file, generated, config, record })
    }
}

fn configure(
    units: &Units,
    file: Option<&Path>,
    outputs: &dyn Fn(&Path) -> Outputs,
) -> (Option<Config>, Record) {
    let Some(file) = file else { return (None, Record::default()) };
    let reading = Reading::new(units, file, outputs);
    (reading.config(), reading.record.into_inner())
}

#[derive(Clone, Debug)]
pub struct Unit {
    units: Units,
    outline: Arc<Outline>,
}

impl Unit {
    pub(super) fn new(units: Units, outline: Arc<Outline>) -> Self {
        Self { units, outline }
    }

    pub(super) fn units(&self) -> &Units {
        &self.units
    }

    pub(super) fn project(&self) -> &Project {
        self.units.project()
    }

    pub(super) fn generated(&self) -> Option<&GeneratedFolder> {
        self.outline.generated.as_deref()
    }

    /// What names it: its folder, or its file if Terragrunt must be given that with `--config`.
    pub fn path(&self) -> &Path {
        &self.outline.path
    }

    /// Its file, if Terragrunt must be given that with `--config`.
    pub fn named_file(&self) -> Option<&Path> {
        Some(self.path()).filter(|path| *path != self.directory())
    }

    /// The name of the environment that it was read for, and its own variables files for that.
    pub fn environment(&self) -> Option<(&Str, &[PathBuf])> {
        self.units.environment_of(self.path())
    }

    /// For a unit of a stack file, where it would be generated.
    pub fn directory(&self) -> &Path {
        &self.outline.directory
    }

    /// The folder of the outermost stack file, if one generates the unit.
    pub fn stack_directory(&self) -> Option<&Path> {
        self.outline.generated.as_ref().map(|generated| &*generated.top)
    }

    /// The folder that holds its own files on disk.
    pub fn original_directory(&self) -> PathBuf {
        self.units.project().fs.original(self.directory())
    }

    pub(super) fn dependency_folders(&self) -> impl Iterator<Item = &Path> {
        self.outline.record.dependencies.iter().map(PathBuf::as_path)
    }

    /// The units whose outputs it reads.
    pub fn dependencies(&self) -> impl Iterator<Item = Self> {
        self.dependency_folders().flat_map(|folder| self.units.behind(folder))
    }

    /// Whether the mock outputs of the dependency in a folder are meant to be deployed, as under `skip_outputs`.
    pub fn deploys_mocks_of(&self, folder: &Path) -> bool {
        let has = |paths: &BTreeSet<PathBuf>| {
            paths
                .iter()
                .any(|it| it == folder || (self.units.is_named_file(it) && it.parent() == Some(folder)))
        };
        has(&self.record().mocked) && !has(&self.record().dependencies)
    }

    /// How long the longest chain of dependencies below it is. `None` if one leads into a cycle.
    pub fn depth(&self) -> Option<usize> {
        self.units.depth(self.path())
    }

    /// `TF_WORKSPACE` holds for its dependencies too.
    pub fn in_workspace(&self, workspace: &str) -> Option<Self> {
        self.units().in_workspace(workspace).at(self.path())
    }

    pub(super) fn record(&self) -> &Record {
        &self.outline.record
    }

    /// The file on disk that its configuration comes from.
    pub fn own_file(&self) -> Option<PathBuf> {
        Some(self.project().fs.original(self.file()?))
    }

    pub(super) fn file(&self) -> Option<&Path> {
        self.outline.file.as_deref()
    }

    /// The unit as `apply` reads it when it has no saved plan. `None` if that is surely the same.
    pub fn as_applied(&self) -> Option<Self> {
        // This reads its dependencies, which may be what tells the two apart.
        self.depth();
        self.units.applying()?.at(self.path())
    }

    pub(super) fn is_excluded(&self) -> bool {
        let excludes = |unit: &Self| unit.outline.config.as_ref().is_some_and(Config::is_excluded);
        excludes(self) && self.as_applied().as_ref().is_none_or(excludes)
    }

    pub(super) fn has_source(&self) -> bool {
        self.outline.config.as_ref().is_some_and(|config| config.source.is_some())
    }

    /// Whether Terragrunt could run it where it is, as far as a scan can tell.
    pub(super) fn works_in_place(&self) -> bool {
        let Traces { problems, failures, .. } = &self.record().traces;
        self.has_module()
            && !self.lacks_local_module()
            && self.is_whole()
            && problems.iter().all(|problem| problem.level != Level::Error)
            && failures.is_empty()
            && self.dependency_folders().all(|folder| !self.units.behind(folder).is_empty())
    }

    /// Whether its source is a folder that does not exist.
    pub(super) fn lacks_local_module(&self) -> bool {
        self.source().is_some_and(|it| it.local_path().is_some()) && self.local_module().is_none()
    }

    /// Whether its file and its includes were all read.
    pub(super) fn is_whole(&self) -> bool {
        self.outline.config.as_ref().is_some_and(|config| config.unread.is_empty())
    }

    /// Whether it has a source, or Terraform files of its own.
    pub(super) fn has_module(&self) -> bool {
        self.has_source() || self.project().module(self.directory(), FileRole::Template).anchor.is_some()
    }

    /// The canonical folder of its module, if that is in the project.
    pub fn local_module(&self) -> Option<PathBuf> {
        let fs = &self.units.project().fs;
        Some(fs.original(&fs.canonicalize(&self.source()?.local_path()?).ok()?))
    }

    pub(super) fn source(&self) -> Option<Source<'_>> {
        Some(Source::of_unit(&self.units, self.directory(), self.outline.config.as_ref()?.source.as_ref()?))
    }

    /// The paths on disk that its configuration looked at, and the variables files that it names.
    pub(super) fn files_read(&self) -> Vec<PathBuf> {
        let project = self.units.project();
        let outline = &self.outline;
        let module = self.local_module().unwrap_or_else(|| outline.directory.clone());
        let named = outline.config.iter().flat_map(variables::named_files);
        let named = named
            .flat_map(|name| [&module, &outline.directory].map(|base| path_clean::clean(base.join(&name))));
        let stacks = outline.generated.iter().flat_map(|generated| &generated.traces).map(|traces| &**traces);
        let consulted = stacks.chain([&outline.record.traces]).flat_map(|traces| &traces.consulted).cloned();
        consulted.chain(named).flat_map(|path| project.fs.originals(&path)).collect()
    }

    /// The files elsewhere that its own file and its automatic variables files are symbolic links to.
    pub(super) fn linked_files(&self) -> impl Iterator<Item = PathBuf> {
        let fs = &self.project().fs;
        let is_loaded = |name: &str| is_entry_file(name) || variables::is_automatic(name);
        let entries = fs.read_dir(&self.original_directory()).into_iter().flatten();
        let links =
            entries.filter(move |it| it.kind == EntryKind::Link && is_loaded(&it.name().to_string_lossy()));
        links.filter_map(|it| fs.canonicalize(&it.path).ok())
    }

    /// The configuration with the outputs of its dependencies unknown.
    pub(super) fn outlined(&self) -> (Option<Config>, Traces) {
        (self.outline.config.clone(), self.outline.record.traces.clone())
    }

    /// The configuration with the outputs of its dependencies, which are evaluated for it.
    pub(super) fn configured(&self) -> (Option<Config>, Traces) {
        let Outline { file, record, .. } = &*self.outline;
        if record.dependencies.is_empty() {
            return self.outlined();
        }
        // Any other edge was not checked for cycles.
        let outputs = |folder: &Path| match record.dependencies.contains(folder) {
            true => self.units.outputs(folder),
            false => unknown_outputs("the path of the dependency depends on another's outputs"),
        };
        let (config, record) = configure(&self.units, file.as_deref(), &outputs);
        (config, record.traces)
    }

    /// The start of its file, or else the block of the stack file that generates it.
    pub(super) fn top(&self) -> Option<Span> {
        let files = Files::new(self.project().fs.clone(), self.directory());
        let syntax = self.file().and_then(|file| self.units.parse(&files, file).ok()?.ok());
        let own = syntax.map(|syntax| syntax.top).filter(|span| !self.is_downloaded(*span));
        own.or(self.generated().map(|generated| generated.header))
    }

    pub(super) fn is_downloaded(&self, span: Span) -> bool {
        self.project().sources.file(span.file).is_some_and(|file| file.role == FileRole::Downloaded)
    }
}
