//! The deny statements of access policies, and whether a later policy still has their effect.

use super::conditions::keeps_force;
use crate::model::{Value, wildcard};

/// Those of a policy in JSON. An unknown among them stands for any.
pub(crate) fn statements(policy: &Value) -> Vec<Value> {
    let Some(document) = policy.json_document() else {
        return policy.is_unknown().then(|| policy.clone()).into_iter().collect();
    };
    let may_deny = |statement: &&Value| {
        let effect = statement.get("Effect").unwrap_or(statement);
        effect.is_unknown() || effect.as_str().is_some_and(|effect| effect.eq_ignore_ascii_case("deny"))
    };
    items(document.get("Statement")).iter().filter(may_deny).cloned().collect()
}

/// Whether a policy in JSON allows every action on every resource, and so limits nothing as a boundary.
pub(crate) fn allows_everything(policy: &Value) -> bool {
    let Some(document) = policy.json_document() else { return false };
    let allows_all = |statement: &Value| {
        let has_all =
            |key| items(statement.get(key)).iter().any(|it| matches!(it.as_str(), Some("*" | "*:*")));
        has_all("Action") && has_all("Resource") && statement.get("Condition").is_none_or(Value::is_blank)
    };
    statements(policy).is_empty() && items(document.get("Statement")).iter().any(allows_all)
}

/// Whether the statements of `now` still deny each action on each resource that `old` did. `None` if that
/// depends on an unknown value.
pub(crate) fn is_kept(old: &Value, now: &[&Value]) -> Option<bool> {
    if now.contains(&old) {
        return Some(true);
    }
    let alike: Vec<_> = now.iter().map(|now| (*now, applies_as_widely(old, now, keeps_force))).collect();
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

pub(super) fn items(value: Option<&Value>) -> &[Value] {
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

pub(super) fn has_match(patterns: &[Value], item: &Value) -> Option<bool> {
    any(patterns.iter().map(|pattern| match (pattern.as_str(), item.as_str()) {
        (Some(pattern), Some(item)) => Some(wildcard::covers(&pattern.to_lowercase(), &item.to_lowercase())),
        _ => pattern.equals(item),
    }))
}

/// Given an operator and the values of one test in two statements, whether the second applies as widely.
type ValuesTest = fn(&str, &[Value], &[Value]) -> Option<bool>;

/// To the same principals, with no further exception and no further condition.
pub(super) fn applies_as_widely(old: &Value, now: &Value, test: ValuesTest) -> Option<bool> {
    if now.is_unknown() || now.get("Effect").is_some_and(Value::is_unknown) {
        return None;
    }
    let denied = listed_under(now, "Principal");
    let same_principals = match listed_under(old, "Principal").as_slice() {
        [] if denied.is_empty() => Some(true),
        [] => has_match(&denied, &"*".into()),
        before => all(before.iter().map(|principal| has_match(&denied, principal))),
    };
    let same_exceptions = ["NotAction", "NotResource", "NotPrincipal"].map(|key| {
        let before = listed_under(old, key);
        all(listed_under(now, key).iter().map(|exception| has_match(&before, exception)))
    });
    let null = Value::null();
    let conditions = now.get("Condition").unwrap_or(&null);
    let tests = conditions.entries().iter().flat_map(|(operator, tests)| {
        let each = tests.entries().iter().map(|(key, values)| is_old_test(old, operator, key, values, test));
        each.chain(tests.is_unknown().then_some(None))
    });
    all(tests.chain([same_principals]).chain(same_exceptions).chain(conditions.is_unknown().then_some(None)))
}

/// Principals are listed by kind.
fn listed_under(statement: &Value, key: &str) -> Vec<Value> {
    match statement.get(key) {
        Some(kinds) if kinds.as_map().is_some() => {
            kinds.children().flat_map(|it| items(Some(it))).cloned().collect()
        }
        other => items(other).to_vec(),
    }
}

fn is_old_test(old: &Value, operator: &str, key: &str, values: &Value, test: ValuesTest) -> Option<bool> {
    // With `IfExists`, a deny also applies to requests that lack the key.
    let operators = [Some(operator), operator.strip_suffix("IfExists")].into_iter().flatten();
    let mut tests = operators.filter_map(|name| old.get("Condition")?.get(name)).flat_map(Value::entries);
    let Some((_, before)) = tests.find(|(name, _)| name.eq_ignore_ascii_case(key)) else {
        return Some(false);
    };
    test(operator, items(Some(before)), items(Some(values)))
}

/// `None` stands for unknown, here and in [`all`].
pub(crate) fn any(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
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

pub(crate) fn all(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    any(answers.into_iter().map(|answer| answer.map(|holds| !holds))).map(|fails| !fails)
}
