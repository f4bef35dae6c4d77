//! A plan or state gives a value as three parallel trees: content, unknowns and sensitivity. This joins them.

use super::document::{Fault, Raw, parse};
use crate::model::{Cause, Marks, Step, Str, Type, Unknown, Value};

/// A tree that is `true` wherever it applies. `None` if it applies nowhere, which is usual and cheap to see.
fn mask(raw: Option<Raw<'_>>) -> Result<Option<Value>, Fault> {
    raw.filter(|raw| raw.get().contains("true")).map(parse).transpose()
}

/// `None` for a value that is null and not unknown.
pub fn joined(
    content: Option<Raw<'_>>,
    unknown: Option<Raw<'_>>,
    sensitive: Option<Raw<'_>>,
) -> Result<Option<Value>, Fault> {
    let mut value = content.map(parse).transpose()?.unwrap_or_else(Value::null);
    if let Some(mask) = mask(unknown)? {
        value = with_unknowns(&value, &mask, &Unknown::new(Type::Any, Cause::Apply).into());
    }
    if let Some(mask) = mask(sensitive)? {
        value = with_sensitivity(&value, &mask);
    }
    Ok((!value.is_null()).then_some(value))
}

fn applies(mask: &Value) -> bool {
    mask.as_bool() == Some(true) || mask.children().any(applies)
}

fn with_unknowns(value: &Value, mask: &Value, unknown: &Value) -> Value {
    let null = Value::null();
    match (mask.as_bool(), mask.as_items()) {
        (Some(true), _) => unknown.clone(),
        _ if !applies(mask) => value.clone(),
        (_, Some(masks)) => {
            let item = |at: usize| {
                let item = value.items().get(at).unwrap_or(&null);
                masks.get(at).map_or_else(|| item.clone(), |mask| with_unknowns(item, mask, unknown))
            };
            Value::tuple((0..masks.len().max(value.items().len())).map(item).collect())
        }
        // An unknown attribute is left out of the content.
        _ => {
            let masked = mask.entries().iter().filter(|(_, mask)| applies(mask));
            let changed = masked.map(|(key, mask)| {
                (key.clone(), with_unknowns(value.get(key).unwrap_or(&null), mask, unknown))
            });
            Value::object(value.entries().iter().cloned().chain(changed).collect())
        }
    }
}

fn with_sensitivity(value: &Value, mask: &Value) -> Value {
    match mask.as_bool() {
        Some(true) => value.clone().marked(Marks::SENSITIVE),
        _ if !applies(mask) => value.clone(),
        _ => value.map_children(|step, child| {
            Some(mask.child(step).map_or_else(|| child.clone(), |mask| with_sensitivity(child, mask)))
        }),
    }
}

/// Marks the value at a raw state's path, whose steps are `{"type": ..., "value": ...}`.
/// Where the path cannot be followed, as into a set, all that is left is marked.
pub fn with_sensitive_path(value: &Value, path: &[Value]) -> Value {
    let step = path.first().and_then(|step| step.get("value")).and_then(|key| {
        let key = key.get("value").unwrap_or(key);
        let index = || Some(Step::Index(usize::try_from(key.as_number()?.to_i64()?).ok()?));
        key.as_str().map(|name| Step::Key(Str::from(name))).or_else(index)
    });
    match step {
        Some(step) if value.child(&step).is_some() => value.map_children(|own, child| {
            Some(if *own == step { with_sensitive_path(child, &path[1..]) } else { child.clone() })
        }),
        Some(Step::Key(_)) if value.as_map().is_some() => value.clone(),
        _ => value.clone().marked(Marks::SENSITIVE),
    }
}
