//! Recorded against live against planned, as findings. `docs/drift.md` defines the terms.

mod advice;
mod destroy;
mod diff;
mod documents;
mod outcome;
mod rules;
mod siblings;
mod slot;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use advice::advice;
pub use destroy::destroyed_data;
pub use documents::changed_parts;
pub use rules::rules;

use crate::model::{
    Drift, DriftedAttribute, Finding, Marks, Mode, NextDeploy, Path, Resource, Severity, Sources, Stack, Str,
    Value, View,
};
use crate::provider::{DriftFacts, Overrides, never_read_back};
use outcome::Forecast;
use siblings::Siblings;

/// One finding per drifted resource, in the stack's order. `Drift::breaks` is left empty.
pub fn detect(stack: &Stack, sources: &Sources, tables: &Overrides) -> Vec<Finding> {
    detect_without(stack, sources, tables, &|_, _| false)
}

/// Says, of an address and a path, that the drift there is to be left out.
type LeftOut<'a> = &'a (dyn Fn(&Str, &Path) -> bool + Sync);

/// As [`detect`], as if some attributes had not drifted.
pub fn detect_without(
    stack: &Stack,
    sources: &Sources,
    tables: &Overrides,
    left_out: LeftOut<'_>,
) -> Vec<Finding> {
    let differs = |resource: &&Resource| {
        is_current(resource) && resource.recorded.is_some() && resource.recorded != resource.live
    };
    let differing: Vec<&Resource> = stack.resources.par_iter().filter(differs).collect();
    if differing.is_empty() {
        return Vec::new();
    }
    let mut facts = FxHashMap::default();
    for resource in &differing {
        let type_name = &*resource.address.type_name;
        facts.entry(type_name).or_insert_with(|| tables.drift_facts(type_name));
    }
    let siblings = Siblings::index(stack, &facts);
    differing
        .into_par_iter()
        .filter_map(|resource| {
            let facts = facts.get(&*resource.address.type_name)?;
            let finding = judge(stack, resource, facts, &siblings, left_out)?;
            let first = finding.drift.as_ref()?.attributes.first();
            let place = resource.place(View::Live, first.map_or(&[], |attribute| &attribute.path));
            Some(finding.at(place, sources))
        })
        .collect()
}

/// Per resource type present, sorted, the attributes that a refresh never reads back.
pub fn unchecked(stack: &Stack) -> Vec<(Str, Vec<&'static str>)> {
    let refreshed = stack.resources.iter().filter(|resource| is_current(resource) && resource.live.is_some());
    let types: BTreeSet<&Str> = refreshed.map(|resource| &resource.address.type_name).collect();
    let listed = types.into_iter().map(|name| (name.clone(), never_read_back(name)));
    listed.filter(|(_, attributes)| !attributes.is_empty()).collect()
}

fn is_current(resource: &Resource) -> bool {
    resource.address.mode == Mode::Managed && resource.deposed.is_none()
}

fn judge(
    stack: &Stack,
    resource: &Resource,
    facts: &DriftFacts,
    siblings: &Siblings,
    left_out: LeftOut<'_>,
) -> Option<Finding> {
    let forecast = Forecast::new(stack, resource, facts);
    let Some(live) = &resource.live else {
        let (next_deploy, _) = forecast.for_lost_object();
        let id = resource.recorded.as_ref().and_then(spaced_id).unwrap_or_default();
        let message =
            format!("The object{id} no longer exists; {}.", forecast.consequence(next_deploy, true));
        return Some(finding(stack, resource, true, message, next_deploy, Vec::new()));
    };
    let mut differences = diff::differences(facts, resource.recorded.as_ref()?, live);
    siblings.remove_echoes(resource, &mut differences);
    differences.retain(|difference| !left_out(resource.address.text(), &difference.path));
    if differences.is_empty() {
        return None;
    }
    let mut attributes: Vec<_> = differences.iter().map(|difference| forecast.explain(difference)).collect();
    let locates = |attribute: &DriftedAttribute| facts.locates(diff::top_name(&attribute.path));
    if attributes.iter().any(locates) {
        let (next_deploy, reason) = forecast.for_lost_object();
        for attribute in
            attributes.iter_mut().filter(|it| locates(it) || (next_deploy, reason) != outcome::ACCEPTED)
        {
            (attribute.next_deploy, attribute.reason) = (next_deploy, Some(reason));
        }
        attributes.sort_by_key(|attribute| !locates(attribute));
        let changed = listed(attributes.iter().filter(|attribute| locates(attribute)).map(|it| &it.path));
        let message = format!(
            "This is no longer the recorded object, as {changed} changed; {}.",
            forecast.consequence(next_deploy, true)
        );
        return Some(finding(stack, resource, true, message, next_deploy, attributes));
    }
    let next_deploy = forecast.overall(&attributes);
    let is_partial = attributes.iter().any(|attribute| attribute.next_deploy == NextDeploy::Keep);
    let consequence = match next_deploy {
        NextDeploy::Revert if is_partial => "the next deploy undoes part of that",
        _ => forecast.consequence(next_deploy, false),
    };
    let changed = listed(attributes.iter().map(|attribute| &attribute.path));
    let message = format!("{changed} changed outside Terraform; {consequence}.");
    let is_ignored = attributes.iter().all(|attribute| forecast.is_ignored(&attribute.path));
    let mut finding = finding(stack, resource, false, message, next_deploy, attributes);
    if next_deploy == NextDeploy::Replace {
        finding.severity = Severity::High;
    } else if is_ignored {
        finding.severity = Severity::Low;
    }
    Some(finding)
}

fn finding(
    stack: &Stack,
    resource: &Resource,
    is_locator: bool,
    message: String,
    next_deploy: NextDeploy,
    attributes: Vec<DriftedAttribute>,
) -> Finding {
    let rule = if is_locator { &rules::LOCATOR } else { &rules::ORDINARY };
    let mut finding = Finding::new((**rule).clone(), stack, resource.address.text().clone(), message);
    finding.keys = attributes.iter().map(|attribute| attribute.path.to_string()).collect();
    finding.keys.sort_unstable();
    finding.drift = Some(Drift { next_deploy, attributes, breaks: Vec::new() });
    finding
}

/// Its id after a space, to look for in the cloud's own log.
fn spaced_id(values: &Value) -> Option<String> {
    let id = values.get("id").filter(|id| !(id.marks() | values.marks()).contains(Marks::SENSITIVE))?;
    id.as_str().filter(|id| !id.is_empty()).map(|id| format!(" {id}"))
}

/// Names for a sentence, such as "a, b and c" or "a, b, c and 4 more".
fn listed(names: impl Iterator<Item = impl ToString>) -> String {
    const MOST_NAMED: usize = 4;
    let mut names: Vec<String> = names.map(|name| name.to_string()).collect();
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED - 1).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
