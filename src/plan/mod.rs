//! What a plan does that no rule on values can see: what it destroys, and which protections it takes away.

mod budget;
mod conditions;
mod deny;
mod destroy;
mod grants;
mod guards;
mod keys;
pub(crate) mod rules;
mod summary;
mod trust;

pub(crate) use budget::over_budget;
pub(crate) use destroy::{destruction, loss};
pub(crate) use grants::{Grants, Name, changes_owner, may_have_links};
pub(crate) use summary::summary;

use crate::model::{Finding, Sources, Stack};
use crate::provider::Overrides;

/// How many objects a plan may delete, unless the configuration says otherwise.
pub(crate) const MAX_DELETIONS: usize = 20;

/// The findings of the `plan-*` rules that the gate has.
pub(crate) fn objections(
    stack: &Stack,
    sources: &Sources,
    tables: &Overrides,
    max_deletions: usize,
) -> Vec<Finding> {
    let mut findings = destroy::destroyed(stack, sources, tables);
    findings.extend(destroy::mass_deletion(stack, max_deletions));
    findings.extend(keys::disabled(stack, sources));
    findings.extend(guards::removed(stack, sources));
    findings
}
