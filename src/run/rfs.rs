//! The three jobs on stacks that Huawei Cloud RFS manages.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use rayon::prelude::*;

use super::drift::Source;
use super::{Gathered, Session, contained};
use crate::model::{Code, Diagnostic, Results, Stack, Str};
use crate::rfs::input::{self as rfs, Fetched, Loaded, PlanIdentity, Purpose, Task};
use crate::rfs::{Error, Service, Target};

pub(super) fn failed(name: &dyn std::fmt::Display, error: &Error) -> Diagnostic {
    Diagnostic::error(Code::RfsFailed, format!("cannot read {name}: {error}"), None)
}

impl Session {
    /// One task for each stack that the targets hold, and the problems of those that could not be listed.
    pub fn rfs_tasks<'a>(
        &self,
        service: &'a Service,
        targets: &[Target],
        purpose: Purpose,
    ) -> (Vec<Task<'a>>, Results) {
        let mut tasks = Vec::new();
        let mut results = Results::default();
        for (at, target) in targets.iter().enumerate() {
            match (!targets[..at].contains(target))
                .then(|| rfs::tasks(&self.project, service, target, purpose))
            {
                Some(Ok(found)) => tasks.extend(found),
                Some(Err(error)) => results.problems.push(failed(target, &error)),
                None => {}
            }
        }
        (tasks, results)
    }

    /// Threads of their own wait for the service, so that their number does not depend on the cores.
    /// Also gives the plan that was judged, if there is just one task.
    pub fn rfs(
        &self,
        service: &Service,
        tasks: &[Task<'_>],
        in_all_shards: usize,
        purpose: Purpose,
        judge: &(dyn Fn(Loaded) -> Gathered + Sync),
        on_finished: &(dyn Fn(&str, &Gathered) + Sync),
    ) -> (Gathered, Option<PlanIdentity>) {
        let next = AtomicUsize::new(0);
        let (sender, receiver) = mpsc::sync_channel(service.concurrency);
        let mut parts: Vec<_> = std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, service.concurrency.min(tasks.len())) {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut claimed = claims.map_while(|at| Some((at, tasks.get(at)?)));
                scope.spawn(move || {
                    claimed.all(|(at, task)| sender.send((at, self.fetch(task, purpose))).is_ok())
                });
            }
            let judged = receiver.into_iter().par_bridge().map(|(at, fetched)| {
                let task = &tasks[at];
                let identity = fetched.as_ref().ok().and_then(|fetched| fetched.identity.clone());
                let name = self.name_of(task, in_all_shards);
                let results = fetched.map_or_else(
                    |failure| Gathered::from(*failure),
                    |fetched| self.judge_fetched(name, fetched, judge),
                );
                on_finished(&task.name, &results);
                (at, results, identity)
            });
            judged.collect()
        });
        parts.sort_by_key(|(at, ..)| *at);
        let identity = if let [(.., identity)] = parts.as_slice() { identity.clone() } else { None };
        (parts.into_iter().map(|(_, results, _)| results).collect(), identity)
    }

    /// The one stack that a target names.
    pub fn rfs_stack(&self, service: &Service, target: &Target) -> Result<Stack, Diagnostic> {
        let tasks = rfs::tasks(&self.project, service, target, Purpose::Scan)
            .map_err(|error| failed(target, &error))?;
        let [task] = tasks.as_slice() else {
            return Err(Diagnostic::error(
                Code::UnsuitableInput,
                format!("{target} holds {} stacks; name one", tasks.len()),
                None,
            ));
        };
        let mut fetched = Fetched::default();
        task.fetch(&self.project, Purpose::Scan, self.options.template.as_deref(), &mut fetched)
            .map_err(|error| failed(&task.name, &error))?;
        Ok(fetched.load(&self.project, self.name_of(task, 1))?.stack)
    }

    fn fetch(&self, task: &Task<'_>, purpose: Purpose) -> Result<Fetched, Box<Results>> {
        let mut fetched = Fetched::default();
        let mut failure = contained(&task.name, || {
            let done = task.fetch(&self.project, purpose, self.options.template.as_deref(), &mut fetched);
            done.map(|()| Results::default()).map_err(|error| failed(&task.name, &error))
        });
        if failure.problems.is_empty() {
            return Ok(fetched);
        }
        failure.problems.append(&mut fetched.problems);
        Err(failure.into())
    }

    /// One name for several stacks would give their findings the same fingerprints.
    fn name_of(&self, task: &Task<'_>, tasks: usize) -> Str {
        match &self.options.stack_name {
            Some(name) if tasks == 1 => name.clone(),
            Some(name) => format!("{name}/{}", task.name).into(),
            None => task.name.clone(),
        }
    }

    fn judge_fetched(&self, name: Str, mut fetched: Fetched, judge: &dyn Fn(Loaded) -> Gathered) -> Gathered {
        let notes = std::mem::take(&mut fetched.notes);
        let problems = std::mem::take(&mut fetched.problems);
        let mut results = contained(&name, || Ok(judge(fetched.load(&self.project, name.clone())?)));
        results.absorb(Results { notes, problems, ..Results::default() }.into());
        results
    }

    /// For drift the stack is only kept, to be explained with the others.
    pub(super) fn judge_loaded(
        &self,
        Loaded { stack, sha256, prices }: Loaded,
        purpose: Purpose,
    ) -> Gathered {
        match purpose {
            Purpose::Scan => self.scan_stack(stack).into(),
            Purpose::Gate => self.gate_stack(stack, sha256, prices).into(),
            Purpose::Drift => Gathered::stack(stack, Source::SavedPlan),
            Purpose::Refresh(_) => Gathered::stack(stack, Source::Refresh),
        }
    }
}
