//! What a plan does, for the top of a report.

use crate::model::{Action, ChangeKind, Mode, PlanSummary, PlannedChange, Stack};

pub(crate) fn summary(stack: &Stack, sha256: String, drifted: usize) -> PlanSummary {
    let mut changes = Vec::new();
    for resource in stack.resources.iter().filter(|resource| resource.address.mode == Mode::Managed) {
        let Some(change) = &resource.change else { continue };
        let kinds: &[ChangeKind] = match change.action {
            Action::NoOp | Action::Read => &[],
            Action::Create => &[ChangeKind::Create],
            Action::Update => &[ChangeKind::Update],
            Action::Replace => &[ChangeKind::Replace],
            Action::Delete => &[ChangeKind::Delete],
            Action::Forget => &[ChangeKind::Forget],
            Action::ForgetAndCreate => &[ChangeKind::Forget, ChangeKind::Create],
        };
        let kinds = change.importing.then_some(ChangeKind::Import).into_iter().chain(kinds.iter().copied());
        changes
            .extend(kinds.map(|action| PlannedChange { address: resource.address.text().clone(), action }));
    }
    let invoked = stack.invocations.iter().cloned();
    changes.extend(invoked.map(|address| PlannedChange { address, action: ChangeKind::Invoke }));
    let count = |kind| changes.iter().filter(|change| change.action == kind).count();
    PlanSummary {
        stack: stack.name.clone(),
        sha256,
        add: count(ChangeKind::Create),
        change: count(ChangeKind::Update),
        replace: count(ChangeKind::Replace),
        destroy: count(ChangeKind::Delete),
        drifted,
        changes,
        cost: None,
    }
}
