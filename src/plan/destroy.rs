//! Deletions and replacements that lose data, cut others off, or are too many.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rules;
use crate::model::{
    Action, AnyAddress, Change, Finding, Mode, Resource, RuleInfo, Sources, Stack, Value, View, listed,
};
use crate::provider::Overrides;

/// A stack of no more objects than this is often deleted whole on purpose.
const SMALL_STACK: usize = 3;

/// One finding per address at which the plan destroys an object whose loss matters.
pub(crate) fn destroyed(stack: &Stack, sources: &Sources, tables: &Overrides) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut by_address = FxHashMap::default();
    for resource in &stack.resources {
        let Some(finding) = destruction(stack, resource, sources, tables) else { continue };
        let at = *by_address.entry(resource.address.text()).or_insert(findings.len());
        match findings.get_mut(at) {
            None => findings.push(finding),
            Some(earlier) if resource.deposed.is_none() => *earlier = finding,
            Some(_) => {}
        }
    }
    findings
}

/// What is lost with the object that has these values, and the rule that reports it.
pub(crate) fn loss<'t>(
    resource: &Resource,
    values: &Value,
    tables: &'t Overrides,
) -> Option<(&'static Arc<RuleInfo>, &'t str)> {
    let type_name = &resource.address.type_name;
    let data = tables.data_held(type_name, values).map(|loss| (&*rules::DESTROYS_DATA, loss));
    data.or_else(|| Some((&*rules::DESTROYS_SERVICE, tables.service_lost(type_name)?)))
}

pub(crate) fn mass_deletion(stack: &Stack, max_deletions: usize) -> Option<Finding> {
    let existing =
        || stack.resources.iter().filter(|it| it.is_current() && it.action() != Some(Action::Create));
    let count = existing().filter(|resource| is_destroyed(resource) && resource.planned.is_none()).count();
    let message = if count > SMALL_STACK && count == existing().filter(|it| it.live.is_some()).count() {
        format!("The plan deletes all {count} objects of the stack.")
    } else if count > max_deletions {
        format!("The plan deletes {count} objects, and `[gate] max_deletions` allows {max_deletions}.")
    } else {
        return None;
    };
    Some(Finding::new(rules::MASS_DELETION.clone(), stack, AnyAddress::whole_stack(), message))
}

fn is_destroyed(resource: &Resource) -> bool {
    resource.address.mode == Mode::Managed
        && matches!(resource.action(), Some(Action::Delete | Action::Replace))
        && !resource.live.as_ref().is_some_and(is_left_running)
}

/// With these arguments a provider drops the object from the state and deletes nothing.
fn is_left_running(values: &Value) -> bool {
    let is_on = |name| values.get(name).and_then(Value::as_bool) == Some(true);
    is_on("skip_destroy")
        || is_on("retain_all_resources")
        || values.get("deletion_policy").and_then(Value::as_str) == Some("ABANDON")
}

/// The finding for one resource, if the plan destroys it and its loss matters.
pub(crate) fn destruction(
    stack: &Stack,
    resource: &Resource,
    sources: &Sources,
    tables: &Overrides,
) -> Option<Finding> {
    let change = resource.change.as_ref().filter(|_| is_destroyed(resource))?;
    let (rule, loss) = loss(resource, resource.live.as_ref().unwrap_or(&Value::null()), tables)?;
    let verb = if change.action == Action::Replace { "replaces" } else { "deletes" };
    let because = cause(resource, change).map(|cause| format!(" because {cause}")).unwrap_or_default();
    let message = format!("The plan {verb} this object{because}, which destroys {loss}.");
    let mut finding = Finding::new(rule.clone(), stack, (&resource.address).into(), message);
    finding.keys = change.replace_paths.iter().map(ToString::to_string).collect();
    finding.keys.sort_unstable();
    finding.keys.dedup();
    Some(
        finding.at(
            resource.place(View::Planned, change.replace_paths.first().map_or(&[], |path| path)),
            sources,
        ),
    )
}

fn cause(resource: &Resource, change: &Change) -> Option<String> {
    if !change.replace_paths.is_empty() {
        return Some(format!("{} cannot change in place", listed(change.replace_paths.iter())));
    }
    if resource.deposed.is_some() {
        return Some("an unfinished replacement left it behind".into());
    }
    let cause = match change.reason.as_deref()? {
        "replace_because_tainted" => "it is tainted",
        "replace_by_request" => "-replace asks for it",
        "replace_by_triggers" => "of replace_triggered_by",
        "replace_because_cannot_update" => "it cannot be updated in place",
        "delete_because_no_resource_config" => "it was removed from the template",
        "delete_because_no_module" => "its module was removed from the template",
        "delete_because_no_move_target" => "it was moved to an address that the template lacks",
        "delete_because_wrong_repetition" => "its block gained or lost count or for_each",
        "delete_because_count_index" => "count no longer reaches its index",
        "delete_because_each_key" => "for_each no longer has its key",
        "delete_because_enabled_false" => "it is no longer enabled",
        _ => return None,
    };
    Some(cause.into())
}
