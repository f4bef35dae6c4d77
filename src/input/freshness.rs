//! Whether a template was edited after its plan was made.
//!
//! File times say which files to suspect. A fresh checkout renews them all, so there git has the last word on
//! those that it tracks.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rustc_hash::FxHashSet;

use crate::model::{Assignment, FileRole, Str};
use crate::process::git::Revision;
use crate::template::{Evaluation, Inputs, Project, is_module_file};

/// What is known of when a plan was made.
#[derive(Debug, Default)]
pub(crate) struct PlanAge {
    /// The plan's `timestamp`, in whole seconds. Copying the file does not change it.
    pub started: Option<SystemTime>,
    /// When its file was last written. A pipe has no such time.
    pub written: Option<SystemTime>,
    pub file: Option<PathBuf>,
}

pub(crate) enum Freshness {
    /// A file that the template was evaluated from has changed since the plan.
    Edited(PathBuf),
    Unchanged,
    /// The files are newer than the plan, and are as in this commit, which is the last that git shows before it.
    AsInCommit(Str),
}

impl PlanAge {
    /// The latest moment at which the template can have been read.
    fn made(&self) -> Option<SystemTime> {
        let started = self.started.and_then(|time| time.checked_add(Duration::from_nanos(999_999_999)));
        started.into_iter().chain(self.written).min()
    }

    /// `root` is the root module's folder.
    pub(crate) fn freshness(
        &self,
        project: &Project,
        root: &Path,
        template: &Evaluation,
        inputs: &Inputs,
    ) -> Freshness {
        let Some(made) = self.made() else { return Freshness::Unchanged };
        let read = ReadFiles::of(project, root, template, inputs);
        // `init` writes the modules anew in every checkout, and their list last.
        let installed = modified(&root.join(&inputs.data_directory).join("modules/modules.json"));
        let installed = installed.map_or(made, |time| time.max(made));
        if let Some(edited) = read.downloaded.iter().find(|path| is_newer(path, installed)) {
            return Freshness::Edited(edited.clone());
        }
        let suspects: Vec<&PathBuf> = read.own.iter().filter(|path| is_newer(path, made)).collect();
        // Writing the plan changes the time of the folder that holds it.
        let has_changed = |folder: &Path| is_newer(folder, self.written.unwrap_or(made));
        if suspects.is_empty() && !read.folders().any(has_changed) {
            return Freshness::Unchanged;
        }
        // Where the plan was made, a file that is as committed may have held an edit that was since discarded.
        let is_planned_here = created(&root.join(&inputs.data_directory)).is_some_and(|time| time <= made);
        if let Some(edited) = suspects.first().filter(|_| is_planned_here) {
            return Freshness::Edited(PathBuf::clone(edited));
        }
        let history = self.history(root, made, is_planned_here);
        let untracked_limit = if is_later_copy(root, made) { self.written } else { Some(made) };
        let is_edited = |path: &&PathBuf| match history.as_ref().filter(|history| history.tracks(path)) {
            Some(history) => history.differs(path),
            None => untracked_limit.is_some_and(|limit| is_newer(path, limit)),
        };
        let is_deleted = |path: &&PathBuf| {
            read.would_read(path) && !path.exists() && path.parent().is_none_or(has_changed)
        };
        let deleted = || history.as_ref()?.changed.as_ref()?.iter().filter(is_deleted).min();
        let commit = history.as_ref().and_then(|it| it.commit.clone()).filter(|_| !suspects.is_empty());
        match suspects.into_iter().find(is_edited).or_else(deleted) {
            Some(edited) => Freshness::Edited(edited.clone()),
            None => commit.map_or(Freshness::Unchanged, Freshness::AsInCommit),
        }
    }

    /// `None` outside a work tree, or if git cannot be run.
    fn history(&self, root: &Path, made: SystemTime, is_planned_here: bool) -> Option<History> {
        let work_tree = root.ancestors().find(|folder| folder.join(".git").exists())?;
        let head = Revision::find(work_tree, "HEAD").ok()?;
        let checked_out = is_planned_here.then(|| head.checked_out_at(made)).flatten();
        let planned = checked_out.or_else(|| self.planned_commit(&head, made));
        let changed = planned.as_ref().and_then(|commit| commit.differing_files().ok());
        Some(History {
            commit: planned.map(|it| it.commit().into()),
            tracked: head.tracked_files().ok()?.into_iter().collect(),
            changed: changed.map(FxHashSet::from_iter),
        })
    }

    fn planned_commit(&self, head: &Revision, made: SystemTime) -> Option<Revision> {
        let written = self.written.unwrap_or_else(SystemTime::now);
        // A plan that is kept in the repository goes with the template that it was committed beside.
        let committed_with = self.file.as_deref().and_then(|file| {
            let commit = head.last_before(written, Some(file))?;
            (!commit.differing_files().ok()?.iter().any(|other| other == file)).then_some(commit)
        });
        // A repository that was started after the plan was made cannot be dated by the plan's timestamp.
        let in_younger_repository = || head.last_before(written, None).filter(|_| !head.is_shallow());
        // Git counts whole seconds, so a commit of the plan's own second may be the later of the two.
        let successor = || head.successor_at(made.checked_sub(Duration::from_secs(1))?);
        committed_with
            .or_else(successor)
            .or_else(|| head.last_before(made, None))
            .or_else(in_younger_repository)
    }
}

/// What git knows of the work tree.
struct History {
    /// The planned one.
    commit: Option<Str>,
    tracked: FxHashSet<PathBuf>,
    /// The files that differ from the planned commit. `None` if no commit is old enough to be that one.
    changed: Option<FxHashSet<PathBuf>>,
}

impl History {
    /// A submodule is one entry to git, so the folders above a file count too.
    fn tracks(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.tracked.contains(path))
    }

    fn differs(&self, path: &Path) -> bool {
        self.changed.as_ref().is_none_or(|changed| path.ancestors().any(|path| changed.contains(path)))
    }
}

/// What an evaluation read from disk.
#[derive(Default)]
struct ReadFiles {
    own: Vec<PathBuf>,
    downloaded: Vec<PathBuf>,
    modules: FxHashSet<PathBuf>,
    /// What functions looked at, whether or not it exists.
    consulted: FxHashSet<PathBuf>,
}

impl ReadFiles {
    fn of(project: &Project, root: &Path, template: &Evaluation, inputs: &Inputs) -> Self {
        let mut read = Self { consulted: template.consulted.iter().cloned().collect(), ..Self::default() };
        let directories = std::iter::once(root).chain(template.callees.iter().map(PathBuf::as_path));
        // A binary plan brings its own sources.
        for directory in directories.filter(|directory| !project.fs.is_in_memory(directory)) {
            let module = project.module(directory, FileRole::Template);
            module.files.iter().for_each(|(path, _)| read.add(path, module.downloaded));
            read.modules.insert(directory.to_owned());
        }
        let data_directory = root.join(&inputs.data_directory);
        // `archive_file` writes its archive during the plan, and a template can only take a checksum of it.
        let is_source = |path: &&PathBuf| path.is_file() && path.extension().is_none_or(|end| end != "zip");
        for path in template.consulted.iter().filter(is_source) {
            read.add(path, path.starts_with(&data_directory));
        }
        // The values that the plan records win over every variables file.
        let recorded: FxHashSet<_> = inputs.planned.iter().map(|(name, _)| name).collect();
        if template.stack.variables.iter().any(|(name, _)| !recorded.contains(name)) {
            let module = project.module(root, FileRole::Template);
            let given = inputs.assignments.iter().filter_map(Assignment::file);
            let files = module.automatic_files.iter().map(PathBuf::as_path).chain(given);
            files.for_each(|path| read.add(path, false));
        }
        read
    }

    /// Both a link and its target can change.
    fn add(&mut self, path: &Path, is_downloaded: bool) {
        let files = if is_downloaded { &mut self.downloaded } else { &mut self.own };
        files.push(path.to_owned());
        files.extend(path.canonicalize().ok().filter(|target| target != path));
    }

    /// The folders from which a file may have been deleted.
    fn folders(&self) -> impl Iterator<Item = &Path> {
        let consulted = self.consulted.iter().flat_map(|path| path.ancestors().take(2));
        self.modules.iter().map(PathBuf::as_path).chain(consulted)
    }

    fn would_read(&self, path: &Path) -> bool {
        let is_source = path.file_name().is_some_and(|name| is_module_file(&name.to_string_lossy()));
        (is_source && path.parent().is_some_and(|folder| self.modules.contains(folder)))
            || path.ancestors().any(|path| self.consulted.contains(path))
    }
}

/// Whether the folder was unpacked after the plan was made, in a way that renewed the times of its files.
fn is_later_copy(folder: &Path, made: SystemTime) -> bool {
    let is_new = created(folder).is_some_and(|time| time > made);
    is_new && folder.read_dir().into_iter().flatten().flatten().all(|entry| is_newer(&entry.path(), made))
}

fn created(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.created()).ok()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::symlink_metadata(path).and_then(|metadata| metadata.modified()).ok()
}

fn is_newer(path: &Path, than: SystemTime) -> bool {
    modified(path).is_none_or(|time| time > than)
}
