//! A drifted attribute as lines that a person can read.

use super::printable::shortened;
use crate::drift::changed_parts;
use crate::model::{DriftedAttribute, NextDeploy, Value};
use crate::redact::MASK;

const LONGEST_VALUE: usize = 600;

/// Each line with its label: what was recorded, what is live, and what the plan wants if that is a third thing.
pub fn lines(attribute: &DriftedAttribute) -> Vec<(&'static str, String)> {
    let DriftedAttribute { recorded, live, planned, .. } = attribute;
    let is_list = |value: &Value| value.is_null() || value.as_items().is_some();
    let has_blocks = recorded.items().iter().chain(live.items()).any(|item| item.as_map().is_some());
    let elements = || {
        (is_list(recorded) && is_list(live) && has_blocks)
            .then(|| (recorded.items().to_vec(), live.items().to_vec()))
    };
    if let Some((removed, added)) = changed_parts(recorded, live).or_else(elements) {
        let removed = removed.iter().map(|part| ("- recorded", spelt(part)));
        return removed.chain(added.iter().map(|part| ("+ live    ", spelt(part)))).collect();
    }
    let mut lines = vec![("- recorded", spelt(recorded)), ("+ live    ", spelt(live))];
    lines.extend(planned.as_ref().map(|planned| ("> planned ", spelt(planned))));
    lines
}

/// Such as `revert` or `keep, since ignore_changes covers it`.
pub fn outlook(attribute: &DriftedAttribute) -> String {
    match (attribute.next_deploy, attribute.reason) {
        (NextDeploy::Unknown, None) => "next deploy unknown".to_owned(),
        (next_deploy, None) => format!("next deploy: {next_deploy}"),
        (next_deploy, Some(reason)) => format!("next deploy: {next_deploy}; {reason}"),
    }
}

fn spelt(value: &Value) -> String {
    shortened(&literal(value), LONGEST_VALUE).into_owned()
}

/// Close to HCL. Inside an object, what is unset is left out.
fn literal(value: &Value) -> String {
    let is_unset = |value: &Value| {
        value.is_null() || value.as_str() == Some("") || value.as_items().is_some_and(<[Value]>::is_empty)
    };
    match value.as_map() {
        _ if value.is_unknown() => "(known after apply)".to_owned(),
        _ if value.as_str() == Some(MASK) => MASK.to_owned(),
        Some(map) => {
            let set = map.entries().iter().filter(|(_, value)| !is_unset(value));
            format!(
                "{{{}}}",
                set.map(|(key, value)| format!("{key} = {}", literal(value))).collect::<Vec<_>>().join(", ")
            )
        }
        None if value.as_items().is_some() => {
            format!("[{}]", value.items().iter().map(literal).collect::<Vec<_>>().join(", "))
        }
        None => serde_json::to_string(value).unwrap_or_default(),
    }
}
