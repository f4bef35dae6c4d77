//! Which of a root module's stacks a plan is of. A plan records its variables, but not the files they came from.

use std::path::Path;

use rustc_hash::FxHashSet;
use tracing::info;

use super::{Scope, Session, Target};
use crate::model::{Stack, Stage, Str, Value};
use crate::run::Task;
use crate::template::{Inputs, variable_values};

impl Session {
    /// The one stack whose values and workspace the plan has. With any doubt there is none, since a waiver for
    /// one environment must not let another through.
    pub(super) fn environment_of_plan(&self, stack: &Stack) -> Option<Str> {
        let has_entries = matches!(self.task, Task::Adopt)
            || self.baseline_path().is_some()
            || self.config.waivers.iter().any(|it| it.stack.is_some());
        let has_template = stack.anchor.as_ref().is_some_and(|anchor| anchor.span.is_some());
        let is_named = self.options.stack_name.is_some() || matches!(self.task, Task::Refresh { .. });
        if stack.stage == Stage::Template || is_named || !has_template || !has_entries {
            return None;
        }
        // Without `--stack`, a plan is named after the folder of its template.
        let targets = self.targets_at(&self.project.fs.base_of(&stack.name));
        let named: Vec<&Target> = targets.iter().filter(|target| target.name != stack.name).collect();
        let root = named.first()?.module()?;
        let values = |inputs: &Inputs| variable_values(&self.project, root, inputs);
        let plain = values(&self.options.inputs);
        let planned = values(&Inputs { planned: stack.variables.clone(), ..self.options.inputs.clone() });
        let recorded: FxHashSet<&Str> = stack.variables.iter().map(|(name, _)| name).collect();
        let all: Vec<Vec<(Str, Value)>> = named.iter().map(|target| values(&target.inputs)).collect();

        let sets = |own: &[(Str, Value)], at: usize| own[at].1.is_wholly_known() && own[at].1 != plain[at].1;
        // Any other variable may have been given on the command line, as a release's version is.
        let telling: Vec<usize> =
            (0..plain.len()).filter(|at| all.iter().any(|own| sets(own, *at))).collect();
        let fits = |(target, own): &(&&Target, &Vec<(Str, Value)>)| {
            let agrees = |at: usize| recorded.contains(&own[at].0) && own[at].1 == planned[at].1;
            let has_workspace = target.has_own_workspace && target.inputs.workspace == stack.workspace;
            let has_other_workspace =
                target.has_own_workspace && !has_workspace && !stack.workspace.is_empty();
            let has_sign = has_workspace
                || telling.iter().any(|at| sets(own, *at))
                || (!target.has_own_workspace && (0..own.len()).all(agrees));
            has_sign
                && !has_other_workspace
                && telling.iter().all(|&at| !own[at].1.is_wholly_known() || agrees(at))
        };
        let mut fitting: Vec<&Target> = named.iter().zip(&all).filter(fits).map(|(it, _)| *it).collect();
        // Of an environment and its copy in `default`, the workspace tells which it is.
        if let [first, second] = fitting[..]
            && first.variable_files().eq(second.variable_files())
        {
            fitting.retain(|target| target.inputs.workspace == stack.workspace);
        }
        let [only] = fitting[..] else { return None };
        info!("the values of the plan of {} are those of the stack {}", stack.name, only.name);
        Some(only.name.clone())
    }

    /// The stacks of the template that the plan of this name was made from.
    pub(crate) fn targets_of_plan(&self, name: &str) -> Vec<Target> {
        self.targets_at(&self.options.template.clone().unwrap_or_else(|| self.project.fs.base_of(name)))
    }

    /// The one among those that has the plan's values, if that can be told.
    pub(crate) fn target_of_plan(&self, name: &Str, environment: Option<&Str>) -> Option<Target> {
        let mut targets = self.targets_of_plan(name);
        if targets.len() > 1 {
            targets.retain(|target| target.name == *environment.unwrap_or(name));
        }
        targets.pop()
    }

    /// For several plans, the project is searched once.
    fn targets_at(&self, root: &Path) -> Vec<Target> {
        let at_root = |all: &[Target]| all.iter().filter(|target| target.path == root).cloned().collect();
        if self.inputs.len() == 1 || !root.starts_with(self.config.folder()) {
            return at_root(&self.targets_under(root));
        }
        at_root(self.all_targets())
    }

    /// Those in the configuration's folder, whatever this run is given.
    pub(crate) fn all_targets(&self) -> &[Target] {
        // Not `get_or_init`: the search runs on the thread pool, which may hand this thread another plan.
        if self.all_targets.get().is_none() {
            drop(self.all_targets.set(self.targets_under(self.config.folder())));
        }
        self.all_targets.get().map_or(&[], Vec::as_slice)
    }

    fn targets_under(&self, folder: &Path) -> Vec<Target> {
        self.find_targets(&Scope { folders: vec![folder.into()], ..Scope::default() }).targets
    }
}
