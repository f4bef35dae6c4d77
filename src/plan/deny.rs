//! The deny statements of access policies, and whether a later policy still has their effect.

use crate::model::{Kind, Value};
use crate::policy::wildcard_matches;

/// Those of a policy in JSON. An unknown among them stands for any.
pub fn statements(policy: &Value) -> Vec<Value> {
    let Some(document) = policy.json_document() else {
        return policy.is_unknown().then(|| policy.clone()).into_iter().collect();
    };
    let may_deny = |statement: &&Value| {
        let effect = statement.get("Effect").unwrap_or(statement);
        effect.is_unknown() || effect.as_str().is_some_and(|effect| effect.eq_ignore_ascii_case("deny"))
    };
    items(document.get("Statement")).iter().filter(may_deny).cloned().collect()
}

/// Whether the statements of `now` still deny each action on each resource that `old` did. `None` if that
/// depends on an unknown value.
pub fn is_kept(old: &Value, now: &[&Value]) -> Option<bool> {
    if now.contains(&old) {
        return Some(true);
    }
    let alike: Vec<_> = now.iter().map(|now| (*now, applies_as_widely(old, now))).collect();
    let is_denied = |action, resource| {
        any(alike.iter().map(|(now, applies)| {
            all([*applies, lists(now, "Action", action), lists(now, "Resource", resource)])
        }))
    };
    let each = |key| match items(old.get(key)) {
        [] => vec![None],
        items => items.iter().map(Some).collect(),
    };
    let resources = each("Resource");
    all(each("Action").into_iter().flat_map(|action| resources.iter().map(move |it| is_denied(action, *it))))
}

fn items(value: Option<&Value>) -> &[Value] {
    value.map_or(&[], |value| value.as_items().unwrap_or(std::slice::from_ref(value)))
}

/// With no item, the old statement had the `Not` form of the key or neither, and so must this one, unless it has `*`.
fn lists(statement: &Value, key: &str, item: Option<&Value>) -> Option<bool> {
    if statement.is_unknown() {
        return None;
    }
    let patterns = items(statement.get(key));
    match item {
        None if patterns.is_empty() => Some(true),
        None => has_match(patterns, &"*".into()),
        Some(item) => has_match(patterns, item),
    }
}

fn has_match(patterns: &[Value], item: &Value) -> Option<bool> {
    any(patterns.iter().map(|pattern| match (pattern.as_str(), item.as_str()) {
        (Some(pattern), Some(item)) => Some(wildcard_matches(&pattern.to_lowercase(), &item.to_lowercase())),
        _ => pattern.equals(item),
    }))
}

/// To the same principals, and with no further condition. The values of a condition are a list of exceptions that
/// changes in the normal course of things, so they count only where they are a switch.
fn applies_as_widely(old: &Value, now: &Value) -> Option<bool> {
    if now.is_unknown() || now.get("Effect").is_some_and(Value::is_unknown) {
        return None;
    }
    let principals = |statement: &Value| -> Vec<Value> {
        let principal = statement.get("Principal");
        match principal.filter(|it| it.as_map().is_some()) {
            Some(by_kind) => by_kind.children().flat_map(|it| items(Some(it))).cloned().collect(),
            None => items(principal).to_vec(),
        }
    };
    let denied = principals(now);
    let same_principals = match principals(old).as_slice() {
        [] if denied.is_empty() => Some(true),
        [] => has_match(&denied, &"*".into()),
        before => all(before.iter().map(|principal| has_match(&denied, principal))),
    };
    let null = Value::null();
    let conditions = now.get("Condition").unwrap_or(&null);
    let is_old = |operator: &str, key: &str, values: &Value| {
        let before = old.get("Condition").and_then(|all| all.get(operator)?.get(key));
        match before {
            Some(before) if operator.starts_with("Bool") || operator == "Null" => {
                values.is_wholly_known().then(|| switch(before) == switch(values))
            }
            before => Some(before.is_some()),
        }
    };
    let tests = conditions.entries().iter().flat_map(|(operator, tests)| {
        let each = tests.entries().iter().map(|(key, values)| is_old(operator, key, values));
        each.chain(tests.is_unknown().then_some(None))
    });
    all(tests.chain([same_principals]).chain(conditions.is_unknown().then_some(None)))
}

fn switch(values: &Value) -> Vec<bool> {
    let is_on = |value: &Value| match value.kind() {
        Kind::String(text) => text.eq_ignore_ascii_case("true"),
        _ => value.as_bool() == Some(true),
    };
    items(Some(values)).iter().map(is_on).collect()
}

/// `None` stands for unknown, here and in [`all`].
pub fn any(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut otherwise = Some(false);
    for answer in answers {
        match answer {
            Some(true) => return answer,
            Some(false) => {}
            None => otherwise = None,
        }
    }
    otherwise
}

pub fn all(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    any(answers.into_iter().map(|answer| answer.map(|holds| !holds))).map(|fails| !fails)
}
