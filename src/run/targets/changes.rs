//! Narrows a run to the stacks that named or changed files bear on.

use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Found, Scope, Session, Target, Template};
use crate::input::affected::Changes;
use crate::model::Str;
use crate::process::git::Revision;
use crate::run::Task;

impl Session {
    /// An error is git's.
    pub(super) fn keep_affected(&self, scope: &Scope<'_>, found: &mut Found) -> io::Result<()> {
        if !scope.files.is_empty() {
            // A commit hook names what has changed since the last commit.
            let before = Revision::find(&self.project.root, "HEAD").ok();
            let files = [&scope.files[..], &scope.aos_templates].concat();
            self.keep(found, files, before.as_ref(), &scope.folders);
        }
        if let Some(name) = scope.changed_since {
            let before = Revision::find(&self.project.root, name)?.merge_base();
            self.keep(found, before.changed_files()?, Some(&before), &[]);
        }
        Ok(())
    }

    /// Those of the whole project that the files bear on, apart from the `known` ones.
    pub(crate) fn other_stacks_affected_by(&self, files: Vec<PathBuf>, known: &[Target]) -> Vec<Target> {
        if files.is_empty() {
            return Vec::new();
        }
        let scanned = self.scanned.get().map_or(&[][..], Vec::as_slice);
        let is_whole = matches!(&self.task, Task::Scan(scan) if scan.exclude.is_empty())
            && self.options.stack_name.is_none()
            && self
                .inputs
                .iter()
                .any(|it| it.canonicalize().is_ok_and(|it| self.config.folder().starts_with(it)));
        let mut names: FxHashSet<&Str> = known.iter().map(|target| &target.name).collect();
        let all = scanned.iter().chain(if is_whole { &[] } else { self.all_targets() });
        let mut found =
            Found { targets: all.filter(|it| names.insert(&it.name)).cloned().collect(), ..Found::default() };
        self.keep(&mut found, files, None, &[]);
        found.targets
    }

    /// What is under `folders` is kept in any case.
    fn keep(&self, found: &mut Found, files: Vec<PathBuf>, before: Option<&Revision>, folders: &[PathBuf]) {
        let given = found.targets.iter().flat_map(|it| &it.inputs.assignments).filter_map(|it| it.file());
        let changes =
            Changes::new(&self.project, files, &given.chain(self.configured_files()).collect(), before);
        let is_searched = |path: &Path| folders.iter().any(|folder| path.starts_with(folder));
        let is_wanted = |target: &Target| {
            let callers = found.idle_callers.get(&target.path).into_iter().flatten();
            is_searched(&target.path)
                || [target].into_iter().chain(callers).any(|it| self.is_affected(it, &changes))
        };
        found.targets = std::mem::take(&mut found.targets).into_par_iter().filter(is_wanted).collect();
        found.variable_files.retain(|file| is_searched(file) || changes.has(file));
    }

    fn is_affected(&self, target: &Target, changes: &Changes) -> bool {
        self.setting_files.iter().any(|path| changes.has_under(path))
            || target.variable_files().any(|file| changes.has(file))
            || match &target.template {
                Template::Unit(unit) => changes.bears_on_unit(unit, &target.inputs),
                Template::Module(module) => changes.bears_on(&self.project, module, &target.inputs),
                Template::Aos | Template::Unsupported => changes.has(&target.path),
            }
    }
}
