//! `rfs://` inputs, which every command takes beside files.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::progress::Progress;
use crate::input::rfs::{PlanIdentity, Purpose};
use crate::model::{Code, Diagnostic, Part, Stack};
use crate::rfs::{Service, Settings, Target};
use crate::run::{Gathered, Session, take_share};

pub fn target(input: &Path) -> Result<Option<Target>> {
    input.to_str().and_then(Target::parse).transpose().map_err(|advice| anyhow!(advice))
}

/// Takes the `rfs://` inputs out of the list.
pub fn take_targets(inputs: &mut Vec<PathBuf>) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for input in std::mem::take(inputs) {
        match target(&input)? {
            Some(target) => targets.push(target),
            None => inputs.push(input),
        }
    }
    Ok(targets)
}

fn service() -> Result<Service, Diagnostic> {
    Service::new(Settings::from_environment())
        .map_err(|error| Diagnostic::error(Code::RfsFailed, format!("cannot use RFS: {error}"), None))
}

/// Without targets it does nothing, not even look for credentials.
pub fn run(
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
    take_share(part, &mut tasks, |task| task.name.to_string(), &mut results);
    let progress =
        (tasks.len() > 1 || matches!(purpose, Purpose::Refresh(_))).then(|| Progress::new(tasks.len()));
    let on_finished = |stack: &str, read: &Gathered| progress.iter().for_each(|it| it.finished(stack, read));
    let (judged, identity) = session.rfs(&service, &tasks, in_all, purpose, &on_finished);
    ([results.into(), judged].into_iter().collect(), identity)
}

pub fn one_stack(session: &Session, target: &Target) -> Result<Stack, Diagnostic> {
    session.rfs_stack(&service()?, target)
}

/// For the gate's command.
pub fn environment(plan: PlanIdentity) -> [(&'static str, String); 6] {
    [
        ("DRIFTGATE_RFS_REGION", plan.region),
        ("DRIFTGATE_RFS_PROJECT_ID", plan.project_id),
        ("DRIFTGATE_RFS_STACK_NAME", plan.stack_name),
        ("DRIFTGATE_RFS_STACK_ID", plan.stack_id),
        ("DRIFTGATE_RFS_PLAN_NAME", plan.plan_name),
        ("DRIFTGATE_RFS_PLAN_ID", plan.plan_id),
    ]
}
