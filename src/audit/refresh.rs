//! The scheduled audit: plans each root module, and explains its drift.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::drift::has_state;
use super::{Audit, contained};
use crate::input::{self, Options, RefreshSettings, Refreshed};
use crate::interrupt;
use crate::model::{Level, Problem, Results, Str};
use crate::redact::Secrets;
use crate::template::{Assignment, Inputs, evaluate};

/// A root module, with what its template says before any program runs.
pub struct Root {
    pub name: Str,
    directory: PathBuf,
    variables: Vec<Str>,
    secrets: Secrets,
}

impl Root {
    /// The programs refuse a `-var` that the root does not declare.
    fn takes(&self, assignment: &Assignment) -> bool {
        match assignment {
            Assignment::Text { name, .. } => self.variables.iter().any(|declared| **declared == **name),
            Assignment::File(_) => true,
        }
    }
}

impl Audit {
    /// The root modules that `scan` would find, and the problems met on the way.
    pub fn roots(&self, inputs: &[PathBuf], excludes: &[String]) -> (Vec<Root>, Results) {
        let (mut folders, mut problems) = (Vec::new(), Vec::new());
        for input in inputs {
            match input.canonicalize().ok().filter(|folder| folder.is_dir()) {
                Some(folder) => folders.push(folder),
                None => problems.push(Problem::error(
                    format!("{} is not a folder; --refresh takes folders of templates", input.display()),
                    None,
                )),
            }
        }
        let found = input::discover(&self.project, &folders, &[], excludes);
        let evaluated = found.roots.par_iter().map(|module| {
            let name = self.name_of_root(&module.directory, found.roots.len() == 1);
            let evaluation = evaluate(&self.project, module, name.clone(), &self.options.inputs, None);
            let variables = evaluation.stack.variables.iter().map(|(name, _)| name.clone()).collect();
            let secrets = Secrets::of(&evaluation.stack);
            (Root { name, directory: module.directory.clone(), variables, secrets }, evaluation.callees)
        });
        let (mut roots, callees): (Vec<Root>, Vec<Vec<PathBuf>>) = evaluated.unzip();
        let called: FxHashSet<&PathBuf> = callees.iter().flatten().collect();
        if roots.iter().any(|root| !called.contains(&root.directory)) {
            roots.retain(|root| !called.contains(&root.directory));
        }
        problems.extend(found.problems);
        problems.extend(self.undeclared(roots.iter().flat_map(|root| &root.variables)));
        if roots.len() > 1 && self.options.inputs.data_directory.is_absolute() {
            let message =
                "TF_DATA_DIR is an absolute path, so these stacks would share one backend; make it relative";
            problems.push(Problem::error(message, None));
            roots.clear();
        }
        (roots, Results { problems, ..Results::default() })
    }

    /// As many at once as there are threads. `finished` gets the results of each as it ends.
    pub fn refresh(
        &self,
        roots: &[Root],
        settings: &RefreshSettings,
        finished: &(dyn Fn(&str, &Results) + Sync),
    ) -> Results {
        let _watch = interrupt::watch();
        let next = AtomicUsize::new(0);
        // A queue, because a thread that steals work would start a long wait in the middle of a short job.
        let take = || {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let root = roots.get(at)?;
            let results = contained(&root.name, || Ok(self.refresh_root(root, settings)));
            finished(&root.name, &results);
            Some((at, results))
        };
        let mut parts: Vec<(usize, Results)> =
            rayon::broadcast(|_| std::iter::from_fn(take).collect::<Vec<_>>())
                .into_iter()
                .flatten()
                .collect();
        parts.sort_by_key(|(at, _)| *at);
        let mut results: Results = parts.into_iter().map(|(_, results)| results).collect();
        if !roots.is_empty() && results.stacks == 0 && results.count_problems(Level::Error) == 0 {
            let message = "no stack has a state; check the backend and the workspace";
            results.problems.push(Problem::error(message, None));
        }
        results
    }

    fn refresh_root(&self, root: &Root, settings: &RefreshSettings) -> Results {
        let name = &root.name;
        if interrupt::check().is_err() {
            return Problem::error(format!("stack {name}: interrupted before its turn"), None).into();
        }
        let assignments =
            self.options.inputs.assignments.iter().filter(|it| root.takes(it)).cloned().collect();
        let options = Options {
            inputs: Inputs { assignments, ..self.options.inputs.clone() },
            stack_name: Some(name.clone()),
            tool: self.options.tool.clone(),
            ..Options::default()
        };
        let Refreshed { stack, failure } = input::refresh(&self.project, &root.directory, options, settings);
        let failure =
            failure.map(|problem| Problem { message: root.secrets.scrub(&problem.message), ..problem });
        match (stack.filter(has_state), failure) {
            (Some(mut stack), failure) => {
                stack.problems.extend(failure);
                self.drift_in_stack(stack, "no drift found")
            }
            (None, Some(failure)) => failure.into(),
            (None, None) => {
                let workspace = settings.workspace.as_ref().map(|name| format!(" in workspace {name}"));
                let message = format!(
                    "stack {name} has no state yet{}, so nothing was checked",
                    workspace.unwrap_or_default()
                );
                Problem::warning(message, None).into()
            }
        }
    }
}
