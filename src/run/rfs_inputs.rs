//! `rfs://` inputs, which every job takes beside files.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use rayon::prelude::*;

use super::rfs::failed;
use super::{Gathered, Session, take_share};
use crate::model::{Code, Diagnostic, Part, Stack};
use crate::policy::Hook;
use crate::rfs::input::{PlanIdentity, Purpose};
use crate::rfs::{Service, Settings, Target, region_of_list};

pub(super) fn target(input: &Path) -> Result<Option<Target>> {
    input.to_str().and_then(Target::parse).transpose().map_err(|advice| anyhow!(advice))
}

/// Splits the inputs into paths and `rfs://` addresses.
pub(super) fn split(inputs: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<Target>)> {
    let mut paths = Vec::new();
    let mut targets = Vec::new();
    for input in inputs {
        match target(input)? {
            Some(target) => targets.push(target),
            None => paths.push(input.clone()),
        }
    }
    Ok((paths, targets))
}

pub(super) fn service() -> Result<Service, Diagnostic> {
    Service::new(Settings::from_environment())
        .map_err(|error| Diagnostic::error(Code::RfsFailed, format!("cannot use RFS: {error}"), None))
}

/// Without targets it does nothing, not even look for credentials.
pub(super) fn run(
    session: &Session,
    targets: &[Target],
    purpose: Purpose,
    part: Option<Part>,
) -> (Gathered, Option<PlanIdentity>) {
    let service = match (!targets.is_empty()).then(service) {
        Some(Ok(service)) => service,
        Some(Err(problem)) => return (problem.into(), None),
        None => return (Gathered::default(), None),
    };
    let (mut tasks, mut results) = session.rfs_tasks(&service, targets, purpose);
    let in_all = tasks.len();
    // Each shard asks the service for the list, which need not keep its order.
    tasks.sort_by(|a, b| a.name.cmp(&b.name));
    let others = take_share(part, &mut tasks, |task| task.name.to_string(), &mut results);
    let is_slow = tasks.len() > 1 || matches!(purpose, Purpose::Refresh(_));
    let progress = session.progress.filter(|_| is_slow).map(|start| start(tasks.len()));
    let on_finished = |stack: &str, read: &Gathered| progress.iter().for_each(|it| it.finished(stack, read));
    let judge = |loaded| session.judge_loaded(loaded, purpose);
    let (mut judged, identity) = session.rfs(&service, &tasks, in_all, purpose, &judge, &on_finished);
    // What is deployed is quick to read, where a new plan is not.
    let purpose = if purpose == Purpose::Drift { purpose } else { Purpose::Scan };
    let keep = |loaded| session.judge_loaded(loaded, Purpose::Drift);
    judged.add_elsewhere(session.rfs(&service, &others, in_all, purpose, &keep, &|_, _| {}).0);
    ([results.into(), judged].into_iter().collect(), identity)
}

/// The hooks at `rfs://REGION/hooks` that RFS runs before a deploy. One that cannot be had loses no other.
pub(super) fn hooks(address: &Path, problems: &mut Vec<Diagnostic>) -> Result<Vec<Hook>, Diagnostic> {
    let region = region_of_list(address, "hooks").map_err(|error| failed(&"--policy", &error))?;
    let (service, name) = (service()?, format!("rfs://{region}/hooks"));
    let client = service.client(region).map_err(|error| failed(&name, &error))?;
    let mut listed = client.hooks().map_err(|error| failed(&name, &error))?;
    listed.retain(|hook| hook.applies());
    if listed.is_empty() {
        return Err(Diagnostic::error(
            Code::EmptySelection,
            format!("no hook in {name} applies to stacks"),
            None,
        ));
    }
    listed.sort_by(|a, b| a.hook_name.cmp(&b.hook_name));
    let downloads: Vec<_> = listed.par_iter().map(|hook| client.hook_policy(hook)).collect();
    let hooks = listed.into_iter().zip(downloads).filter_map(|(hook, download)| {
        let address = format!("{name}/{}/{}", hook.hook_name, hook.default_version).into();
        let bytes = download.map_err(|error| problems.push(failed(&address, &error))).ok()?.bytes;
        Some(Hook { only_warns: hook.only_warns(), name: hook.hook_name, address, bytes })
    });
    Ok(hooks.collect())
}

pub(super) fn one_stack(session: &Session, target: &Target) -> Result<Stack, Diagnostic> {
    session.rfs_stack(&service()?, target)
}
