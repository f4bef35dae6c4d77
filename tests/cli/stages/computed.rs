//! What a provider records for the attributes that a template leaves out.

use std::sync::LazyLock;

use driftgate::model::Type;
use driftgate::model::wildcard;
use driftgate::provider::{self, Schema};
use regex::{Captures, Regex};
use serde_json::{Value as Json, json};

use super::lifecycle::{Object, UNKNOWN};

/// A row of `fixtures/stages/computed.txt`.
struct Fact {
    types: &'static str,
    path: &'static str,
    value: &'static str,
    condition: Option<&'static str>,
}

static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(|| {
    let rows = include_str!("../../../fixtures/stages/computed.txt").lines();
    let fact = |row: &'static str| {
        let (row, condition) = row.split_once(" if ").map_or((row, None), |(row, rest)| (row, Some(rest)));
        let [types, path, value] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        Fact { types, path, value, condition }
    };
    rows.filter(|row| !row.is_empty() && !row.starts_with('#')).map(fact).collect()
});

/// The object's arguments, then what the table says, then zero values. `stack` holds the object too.
pub fn values(object: &Object, stack: &[Object]) -> Json {
    let address = &object.address;
    let kind = format!("{}{}", address.mode.prefix(), provider::canonical_type(&address.type_name));
    let holds = |condition: &str| {
        object.sets(condition) || stack.iter().any(|other| *other.address.type_name == *condition)
    };
    let mut values = object.arguments.clone();
    for fact in FACTS.iter().filter(|fact| wildcard::matches(fact.types, &kind)) {
        let path: Vec<&str> = fact.path.trim_end_matches('!').split('.').collect();
        let exists = object.schema().is_none_or(|schema| schema.member(path[0]).is_some());
        if (exists || !fact.types.contains('*')) && fact.condition.is_none_or(holds) {
            let value = expand(fact.value, object, &values);
            match fact.path.strip_suffix('!') {
                Some(name) => values[name] = value,
                None => set_if_unset(&mut values, &path, &value),
            }
        }
    }
    with_zero_values(values, object.schema())
}

fn expand(value: &str, object: &Object, values: &Json) -> Json {
    static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$\{([\w.]+)\}").unwrap());
    let expanded = PLACEHOLDER.replace_all(value, |found: &Captures<'_>| {
        let text = match (&found[1], values.pointer(&format!("/{}", found[1].replace('.', "/")))) {
            ("ADDRESS", _) => object.address.text().replace(['.', '_', '[', ']', '"'], "-"),
            (_, Some(Json::String(text))) => text.clone(),
            (_, other) => other.map(Json::to_string).unwrap_or_default(),
        };
        let quoted = json!(text).to_string();
        quoted[1..quoted.len() - 1].to_owned()
    });
    match serde_json::from_str(&expanded).unwrap_or_else(|error| panic!("{expanded}: {error}")) {
        Json::String(text) if text.contains(UNKNOWN) => json!(UNKNOWN),
        value => value,
    }
}

/// The path passes through the nested blocks that exist.
fn set_if_unset(holder: &mut Json, path: &[&str], value: &Json) {
    match (holder, path) {
        (Json::Array(blocks), _) => blocks.iter_mut().for_each(|block| set_if_unset(block, path, value)),
        (Json::Object(entries), [name]) if entries.get(*name).is_none_or(Json::is_null) => {
            entries.insert((*name).to_owned(), value.clone());
        }
        (Json::Object(entries), [name, rest @ ..]) if !rest.is_empty() => {
            entries.get_mut(*name).into_iter().for_each(|inner| set_if_unset(inner, rest, value));
        }
        _ => {}
    }
}

pub fn with_zero_values(mut values: Json, schema: Option<&Schema>) -> Json {
    if let Json::Array(blocks) = values {
        return blocks.into_iter().map(|block| with_zero_values(block, schema)).collect();
    }
    for member in schema.filter(|_| values.is_object()).map_or(&[][..], Schema::members) {
        let value = &mut values[&*member.name];
        *value = match (value.take(), &member.ty) {
            (Json::Null, Type::String) => json!(""),
            (Json::Null, Type::Number) => json!(0),
            (Json::Null, Type::Bool) => json!(false),
            (Json::Null, Type::List(_) | Type::Set(_)) => json!([]),
            (Json::Null, Type::Map(_)) => json!({}),
            (set, _) => with_zero_values(set, member.nested),
        };
    }
    values
}
