//! Runs the task that a session was given, from its inputs to a conclusion.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::conclusion::conclude;
use super::deploy::plan_among;
use super::{
    Conclusion, DriftInput, Gathered, ScanTask, Scope, Session, Task, rfs_inputs, secrets_elsewhere,
    take_share,
};
use crate::input::RefreshSettings;
use crate::model::{Code, Diagnostic, Job, Level, Results};
use crate::rfs::input::Purpose;
use crate::verdict::Acceptance;

impl Session {
    /// An error means that the job could not start. Whatever goes wrong later is among the results.
    pub fn run(&self) -> Result<Conclusion> {
        self.pool.install(|| match &self.task {
            Task::Scan(scan) => self.run_scan(scan),
            Task::Drift { states } => self.run_drift(states.clone()),
            Task::Adopt => self.run_drift(None),
            Task::Refresh { exclude, time_limit } => self.run_refresh(exclude, *time_limit),
            Task::Gate { command, accepted, .. } => self.run_gate(command, accepted),
        })
    }

    fn initial_results(&self) -> Results {
        Results { problems: self.setup_problems.clone(), ..Results::default() }
    }

    fn run_scan(&self, task: &ScanTask) -> Result<Conclusion> {
        let (paths, targets) = rfs_inputs::split(&self.inputs)?;
        let mut results = self.initial_results();
        let is_archive = |input: &PathBuf| input.extension().is_some_and(|extension| extension == "zip");
        let are_packages = task.as_rfs_package || self.inputs.iter().all(is_archive);
        if !self.rules.can_scan(are_packages) && results.count_problems(Level::Error) == 0 {
            results.problems.push(Diagnostic::error(
                Code::EmptySelection,
                "no rule is left to run, so nothing would be checked",
                None,
            ));
        }
        if self.inputs.is_empty() {
            bail!("there is no input to scan");
        }
        let changed_since = task.changed_since.as_deref();
        let scope = Scope {
            excludes: &task.exclude,
            changed_since,
            takes_any_file: task.changed_files,
            ..Scope::default()
        };
        results.absorb(self.scan(&paths, scope, self.shard));
        results.absorb(rfs_inputs::run(self, &targets, Purpose::Scan, self.shard).0.results);
        Ok(conclude(self, results, Job::Scan, Vec::new()))
    }

    fn run_drift(&self, states: Option<(PathBuf, PathBuf)>) -> Result<Conclusion> {
        if self.inputs.is_empty() && states.is_none() {
            bail!("there is no plan and no pair of states to look for drift in");
        }
        let (plans, targets) = rfs_inputs::split(&self.inputs)?;
        let mut results = self.initial_results();
        let states = states.map(|(recorded, live)| DriftInput::States { recorded, live });
        let mut inputs: Vec<DriftInput> = plans.into_iter().map(DriftInput::Plan).chain(states).collect();
        let identity = |(DriftInput::Plan(path) | DriftInput::States { recorded: path, .. }): &DriftInput| {
            self.identity_of_file(path)
        };
        let of_other_shards = take_share(self.shard, &mut inputs, identity, &mut results);
        let mut read = self.read_for_drift(&inputs);
        read.absorb(rfs_inputs::run(self, &targets, Purpose::Drift, self.shard).0);
        read.add_elsewhere(self.read_for_drift(&of_other_shards));
        Ok(self.conclude_drift(results, read))
    }

    fn conclude_drift(&self, results: Results, read: Gathered) -> Conclusion {
        conclude(
            self,
            self.explain_drift([results.into(), read].into_iter().collect()),
            Job::Drift,
            Vec::new(),
        )
    }

    fn run_refresh(&self, exclude: &[String], time_limit: Duration) -> Result<Conclusion> {
        if self.inputs.is_empty() {
            bail!("there is no input to refresh");
        }
        let (folders, targets) = rfs_inputs::split(&self.inputs)?;
        let mut results = self.initial_results();
        let (mut roots, searched) = self.roots(&folders, exclude);
        results.absorb(searched);
        let others = take_share(self.shard, &mut roots, |root| self.identity_of_target(root), &mut results);
        results.absorb(secrets_elsewhere(&others, |root| root.evaluate(&self.project)));
        let settings = RefreshSettings { time_limit, workspace: self.workspace.clone() };
        let progress = self.progress.map(|start| start(roots.len()));
        let on_finished =
            |stack: &str, read: &Gathered| progress.iter().for_each(|it| it.finished(stack, read));
        let mut read = self.refresh(&roots, &settings, &on_finished);
        drop(progress);
        read.absorb(rfs_inputs::run(self, &targets, Purpose::Refresh(time_limit), self.shard).0);
        read.add_elsewhere(self.refresh_explainers(&read, others, &settings));
        Ok(self.conclude_drift(results, read))
    }

    fn run_gate(&self, command: &[OsString], accepted: &[Acceptance]) -> Result<Conclusion> {
        let [plan] = self.inputs.as_slice() else { bail!("the gate judges exactly one plan") };
        let (judged, rfs_plan) = match rfs_inputs::target(plan)? {
            Some(target) => rfs_inputs::run(self, &[target], Purpose::Gate, None),
            None => {
                if !command.is_empty() {
                    plan_among(plan, command, &self.working_directory)?;
                }
                (self.gate(plan).into(), None)
            }
        };
        let mut results = self.initial_results();
        results.absorb(judged.results);
        Ok(Conclusion { rfs_plan, ..conclude(self, results, Job::Gate, accepted.to_vec()) })
    }
}
