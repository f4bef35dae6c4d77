//! Values and new lines as HCL, laid out as `tofu fmt` would.

use serde_json::Value as Json;

use super::edit::Item;
use crate::model::Quoted;

pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'))
}

/// An object that starts with a bare `for` would be read as a loop.
pub(super) fn key(name: &str) -> String {
    if is_identifier(name) && name != "for" { name.to_owned() } else { Quoted(name).to_string() }
}

/// On one line.
pub(super) fn literal(value: &Json) -> String {
    match value {
        Json::String(text) => Quoted(text).to_string(),
        Json::Array(items) => format!("[{}]", items.iter().map(literal).collect::<Vec<_>>().join(", ")),
        Json::Object(entries) if !entries.is_empty() => {
            let entries: Vec<_> =
                entries.iter().map(|(name, it)| format!("{} = {}", key(name), literal(it))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}

/// A collection with a line for each element. `None` for any other value.
pub(super) fn spread(value: &Json) -> Option<Vec<String>> {
    let (open, inner, close) = match value {
        Json::Array(items) => ("[", items.iter().map(|item| literal(item) + ",").collect(), "]"),
        Json::Object(entries) => {
            ("{", aligned(entries.iter().map(|(name, it)| (key(name), literal(it))).collect()), "}")
        }
        _ => return None,
    };
    Some(enclosed(open.into(), inner, close))
}

pub(super) fn enclosed(open: String, inner: Vec<String>, close: &str) -> Vec<String> {
    let inner = inner.into_iter().map(|line| if line.is_empty() { line } else { format!("  {line}") });
    std::iter::once(open).chain(inner).chain([close.into()]).collect()
}

fn aligned(arguments: Vec<(String, String)>) -> Vec<String> {
    let width = arguments.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    arguments.iter().map(|(name, text)| format!("{name:width$} = {text}")).collect()
}

/// Of two arguments with one name, the first is kept.
pub(super) fn joined(items: &[Item]) -> Vec<Item> {
    let mut all: Vec<Item> = Vec::new();
    for item in items {
        let has_joined = all.iter_mut().any(|known| match (known, item) {
            (Item::Block(name, known), Item::Block(same, more)) if name == same => {
                known.extend(more.iter().cloned());
                true
            }
            (Item::Map(name, Json::Object(known)), Item::Map(same, Json::Object(more))) if name == same => {
                known.extend(more.clone());
                true
            }
            (Item::Argument(name, _), Item::Argument(same, _)) => name == same,
            _ => false,
        });
        all.extend((!has_joined).then(|| item.clone()));
    }
    all
}

/// The names and expressions of the items that are no blocks.
pub(super) fn arguments(items: &[Item]) -> Vec<(String, String)> {
    let argument = |item| match item {
        Item::Argument(name, text) => Some((key(&name), text)),
        Item::Map(name, value) => Some((key(&name), literal(&value))),
        Item::Block(..) | Item::Element(..) => None,
    };
    joined(items).into_iter().filter_map(argument).collect()
}

/// The arguments, and then each block after an empty line.
pub(super) fn lines(items: &[Item]) -> Vec<String> {
    let mut all = aligned(arguments(items));
    for item in joined(items) {
        if let Item::Block(name, inner) | Item::Element(name, inner) = item {
            all.extend((!all.is_empty()).then(String::new));
            all.extend(enclosed(format!("{name} {{"), lines(&inner), "}"));
        }
    }
    all
}
