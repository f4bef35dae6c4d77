//! Functions on collections that may hold unknowns.

use std::collections::BTreeSet;

use regorus::Value as Rego;

use super::compare::equal;
use super::guards::{are_known, decided, open, shaped};
use super::kind::Kind;
use crate::rego::unknown::access::{self, lookup, record};
use crate::rego::unknown::{UnknownId, UnknownValue};

fn child<'a>(holder: &'a Rego, key: &Rego) -> Option<&'a Rego> {
    match holder {
        Rego::Object(entries) => entries.get(key),
        Rego::Array(items) => items.get(usize::try_from(key.as_u64().ok()?).ok()?),
        Rego::Set(items) => items.get(key),
        _ => None,
    }
}

/// `key, value in collection`.
pub(crate) fn has(key: &Rego, value: &Rego, collection: &Rego) -> Rego {
    if open(collection) == Rego::Undefined || !are_known(std::slice::from_ref(key)) {
        return Rego::Undefined;
    }
    child(collection, key)
        .map_or(false.into(), |own| decided(equal(own, value), &[own.clone(), value.clone()]))
}

/// `object.get`, whose key may be a path.
pub(crate) fn get(object: &Rego, key: &Rego, fallback: &Rego) -> Rego {
    if !matches!(open(object), Rego::Object(_)) || !are_known(std::slice::from_ref(key)) {
        return Rego::Undefined;
    }
    let mut value = object;
    for step in key.as_array().map_or(std::slice::from_ref(key), |path| path.as_slice()) {
        if matches!(value, Rego::Set(_)) && open(value) == Rego::Undefined {
            return Rego::Undefined;
        }
        let Some(next) = child(value, step) else { return fallback.clone() };
        value = next;
    }
    let Some((id, own)) = UnknownId::of(value).map(|id| (id, lookup(id))) else { return value.clone() };
    if own.not_null || equal(value, fallback).is_none() {
        return value.clone();
    }
    access::make(UnknownValue {
        fallback: Some(fallback.clone()),
        parts: vec![id],
        ..UnknownValue::clone(&own)
    })
}

/// Leaves in a set only the objects with just those keys. regorus lets one with more match a pattern.
pub(crate) fn with_keys(collection: &Rego, keys: &Rego) -> Rego {
    let Rego::Set(items) = collection else { return collection.clone() };
    let keys = Rego::from(access::members(keys).cloned().collect::<BTreeSet<_>>());
    items
        .iter()
        .filter(|item| shaped(item, &keys) == Rego::Bool(true))
        .cloned()
        .collect::<BTreeSet<_>>()
        .into()
}

pub(crate) fn count(value: &Rego) -> Rego {
    match value {
        Rego::String(text) => text.chars().count().into(),
        Rego::Array(items) => items.len().into(),
        Rego::Object(entries) => entries.len().into(),
        // An unknown can equal another member only if there is one.
        Rego::Set(items) if items.len() == 1 && UnknownId::of(value).is_none() => 1_usize.into(),
        _ => open(value).as_set().map_or(Rego::Undefined, |items| items.len().into()),
    }
}

pub(crate) fn keys(value: &Rego) -> Rego {
    let Rego::Object(entries) = open(value) else { return Rego::Undefined };
    entries.iter().map(|(key, _)| key.clone()).collect::<BTreeSet<_>>().into()
}

/// `a | b`.
pub(crate) fn set_union(a: &Rego, b: &Rego) -> Rego {
    match (a, b) {
        (Rego::Set(left), Rego::Set(right)) if UnknownId::of(a).or(UnknownId::of(b)).is_none() => {
            left.union(right).into_value()
        }
        _ => decided(None, &[a.clone(), b.clone()]),
    }
}

/// `object.union`, which merges the objects that both have under a key.
pub(crate) fn object_union(a: &Rego, b: &Rego) -> Rego {
    let (Rego::Object(left), Rego::Object(right)) = (open(a), open(b)) else { return Rego::Undefined };
    let mut merged = (*left).clone();
    for (key, new) in right.iter() {
        let value = match left.get(key) {
            Some(old) if may_be(old, &[Kind::Object]) && may_be(new, &[Kind::Object]) => {
                object_union(old, new)
            }
            _ => new.clone(),
        };
        if value == Rego::Undefined {
            return value;
        }
        merged.insert(key.clone(), value);
    }
    merged.into()
}

fn may_be(value: &Rego, kinds: &[Kind]) -> bool {
    let kind = UnknownId::of(value).map_or(Some(Kind::of(value)), |id| Kind::of_unknown(&lookup(id)));
    kind.is_none_or(|kind| kinds.contains(&kind))
}

/// Each `[path, value]`. What an unknown collection holds cannot be visited, so it is recorded.
pub(crate) fn walk(root: &Rego) -> Rego {
    let mut pairs = Vec::new();
    let mut pending = vec![(Vec::new(), root)];
    while let Some((path, value)) = pending.pop() {
        let mut visit = |key: Rego, child| pending.push(([&path[..], &[key]].concat(), child));
        match (value, UnknownId::of(value)) {
            (_, Some(id)) if may_be(value, &[Kind::Array, Kind::Object]) => record(id),
            (Rego::Array(items), _) => {
                items.iter().enumerate().rev().for_each(|(at, item)| visit(at.into(), item))
            }
            (Rego::Set(items), None) => items.iter().rev().for_each(|item| visit(item.clone(), item)),
            (Rego::Object(entries), _) => {
                Vec::from_iter(entries.iter_sorted())
                    .into_iter()
                    .rev()
                    .for_each(|(key, item)| visit(key.clone(), item));
            }
            _ => {}
        }
        pairs.push(Rego::from(vec![path.into(), value.clone()]));
    }
    pairs.into()
}
