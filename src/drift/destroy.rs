//! Deletions and replacements that lose data.

use rustc_hash::FxHashMap;

use super::{listed, rules};
use crate::model::{Action, Change, Finding, Mode, Resource, Sources, Stack, Value, View};
use crate::provider::Overrides;

/// One finding per address at which the plan destroys an object that holds data.
pub fn destroyed_data(stack: &Stack, sources: &Sources, tables: &Overrides) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut by_address = FxHashMap::default();
    for resource in stack.resources.iter().filter(|resource| is_destroyed(resource)) {
        let (Some(change), Some(loss)) = (&resource.change, tables.data_held(&resource.address.type_name))
        else {
            continue;
        };
        let finding = objection(stack, sources, resource, change, loss);
        let at = *by_address.entry(resource.address.text()).or_insert(findings.len());
        match findings.get_mut(at) {
            None => findings.push(finding),
            Some(earlier) if resource.deposed.is_none() => *earlier = finding,
            Some(_) => {}
        }
    }
    findings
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

fn objection(stack: &Stack, sources: &Sources, resource: &Resource, change: &Change, loss: &str) -> Finding {
    let verb = if change.action == Action::Replace { "replaces" } else { "deletes" };
    let because = cause(resource, change).map(|cause| format!(" because {cause}")).unwrap_or_default();
    let message = format!("The plan {verb} this object{because}, which destroys {loss}.");
    let mut finding =
        Finding::new(rules::DESTROYS_DATA.clone(), stack, resource.address.text().clone(), message);
    finding.keys = change.replace_paths.iter().map(ToString::to_string).collect();
    finding.keys.sort_unstable();
    finding.keys.dedup();
    finding.at(resource.place(View::Planned, change.replace_paths.first().map_or(&[], |path| path)), sources)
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
