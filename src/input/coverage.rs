//! How much of its stack a plan covers. OpenTofu's JSON has no flag for it.

use rustc_hash::FxHashSet;

use crate::model::{Action, Code, Diagnostic, Mode, Resource, Stack};

pub(crate) fn partial() -> Diagnostic {
    Diagnostic::warning(
        Code::PartialPlan,
        "the plan covers only part of the stack, as with -target; the rest was not planned",
        None,
    )
}

/// Whether the template surely has a resource that the plan neither makes nor keeps. The plan's own configuration
/// cannot tell: it omits `enabled`, and a `for_each` such as `toset([])`.
pub(crate) fn leaves_out(plan: &Stack, template: &Stack) -> bool {
    let is_managed = |resource: &&Resource| resource.address.mode == Mode::Managed;
    let mut actions = plan.resources.iter().filter(is_managed).filter_map(Resource::action);
    let may_be_destroy_plan = actions.all(|action| matches!(action, Action::Delete | Action::Forget));
    let planned: FxHashSet<String> = plan.resources.iter().map(|resource| resource.address.block()).collect();
    let mut sure = template.resources.iter().filter(is_managed).filter(|it| it.address.open_counts() == 0);
    !may_be_destroy_plan && sure.any(|resource| !planned.contains(&resource.address.block()))
}
