//! The edits that give a template the live value of a drifted attribute.

use serde_json::Value as Json;

use super::edit::{Change, Item, Obstacle};
use super::places::{Choices, Planner, items, value_at};
use crate::model::{DriftedAttribute, Marks, Resource, Step, Value};
use crate::provider::{self, Schema};
use crate::redact::MASK;

/// `attribute` comes from a redacted finding, so no secret can get from it into a file. There is nothing to
/// choose if the template has the live value already.
pub(crate) fn adoption(
    planner: &Planner<'_>,
    resource: &Resource,
    attribute: &DriftedAttribute,
) -> Result<Vec<Choices>, Obstacle> {
    let DriftedAttribute { path, live, recorded, by_element, planned, .. } = attribute;
    if has_secret(live) || path.iter().filter_map(Step::as_key).any(|name| name.contains(MASK)) {
        return Err(Obstacle::Secret);
    }
    let written = resource.planned.as_ref().and_then(|values| value_at(values, path));
    if written.is_some_and(|it| !it.deep_marks().is_empty()) {
        return Err(Obstacle::Secret);
    }
    let schema = provider::schema(resource.address.mode, &resource.address.type_name);
    let member = schema
        .and_then(|it| it.members_on(path).last())
        .filter(|it| path.last() == Some(&Step::Key(it.name.clone())));
    let old = written.map_or(&[][..], Value::items);
    let is_header = |it: &Value| {
        it.origin().zip(resource.declaration.as_ref()).is_some_and(|(at, block)| block.is_header(at))
    };
    if let Some(member) =
        member.filter(|it| it.nested.is_some() && (it.is_block || old.first().is_some_and(is_header)))
    {
        if written.is_some_and(|it| it.as_items().is_none()) || live.as_map().is_some() {
            return Err(Obstacle::Computed);
        }
        let is_kept = |own: &Value, live: &Value| {
            let mut set = live.entries().iter().filter(|(name, it)| {
                !it.is_blank() && member.nested.and_then(|it| it.member(name)).is_some_and(|it| !it.computed)
            });
            agrees(own, live) && set.all(|(name, _)| own.get(name).is_some())
        };
        let new = live
            .items()
            .iter()
            .filter(|new| !old.iter().any(|own| own.is_wholly_known() && is_kept(own, new)));
        let gone: Vec<&Value> = match by_element {
            true => recorded
                .items()
                .iter()
                .filter_map(|it| only_match(old, it).transpose())
                .collect::<Result<_, _>>()?,
            false => old
                .iter()
                .filter(|own| !(own.is_wholly_known() && live.items().iter().any(|it| is_kept(own, it))))
                .collect(),
        };
        return blocks(planner, resource, path, member.nested, gone, new.collect());
    }
    let new = match written {
        Some(list) if *by_element && !list.is_wholly_known() => return Err(Obstacle::Computed),
        _ if *by_element => {
            let kept = old.iter().filter(|own| !recorded.items().iter().any(|gone| agrees(own, gone)));
            Value::tuple(
                kept.chain(live.items().iter().filter(|new| !old.iter().any(|own| agrees(own, new))))
                    .cloned()
                    .collect(),
            )
        }
        Some(own) if own == live => live.clone(),
        Some(own) if planned.as_ref().is_some_and(|planned| !own.is_null() && !agrees(own, planned)) => {
            return Err(Obstacle::OtherTemplate);
        }
        _ => live.clone(),
    };
    let is_there = written.is_some_and(|own| own.is_wholly_known() && json(own) == json(&new));
    Ok(if is_there { Vec::new() } else { vec![planner.set(resource, path, &json(&new))?] })
}

/// Removes the blocks that are gone, and adds those that are new.
fn blocks(
    planner: &Planner<'_>,
    resource: &Resource,
    path: &[Step],
    schema: Option<&Schema>,
    gone: Vec<&Value>,
    new: Vec<&Value>,
) -> Result<Vec<Choices>, Obstacle> {
    let Some((Step::Key(name), above)) = path.split_last() else { return Err(Obstacle::Computed) };
    let holder = resource
        .planned
        .as_ref()
        .and_then(|values| value_at(values, above)?.origin())
        .ok_or(Obstacle::Computed)?;
    let mut edits = Vec::new();
    for header in gone.into_iter().map(|block| block.origin().ok_or(Obstacle::Computed)) {
        let header = header?;
        edits.push(planner.with_block(header, |file, block| match block.kind == *name {
            true => file.edit(Change::RemoveBlock { block: header.start as usize }),
            false => Err(Obstacle::Computed),
        })?);
    }
    for element in new {
        let Json::Object(entries) = json(&settable(element, schema)) else { return Err(Obstacle::Computed) };
        edits.push(planner.insert(holder, Item::Element(name.to_string(), items(schema, &entries)?))?);
    }
    Ok(edits.into_iter().map(|edit| vec![edit]).collect())
}

/// Without what the provider fills in, and without empty texts and collections, which say that something is unset.
fn settable(element: &Value, schema: Option<&Schema>) -> Value {
    element.map_children(|step, value| {
        let Step::Key(name) = step else { return Some(settable(value, schema)) };
        let member = schema?.member(name).filter(|it| it.settable)?;
        let is_unset = value.is_blank() && value.as_number().is_none() && value.as_bool().is_none();
        (!is_unset)
            .then(|| if member.nested.is_some() { settable(value, member.nested) } else { value.clone() })
    })
}

fn only_match<'v>(written: &'v [Value], recorded: &Value) -> Result<Option<&'v Value>, Obstacle> {
    let matching: Vec<&Value> = written.iter().filter(|own| agrees(own, recorded)).collect();
    if matching.len() > 1 { Err(Obstacle::Computed) } else { Ok(matching.first().copied()) }
}

/// Whether nothing that the template knows says otherwise than the deployed value.
fn agrees(written: &Value, deployed: &Value) -> bool {
    match (written.as_map(), written.as_items()) {
        _ if written.is_unknown() || deployed.is_unknown() || written.is_null() => true,
        (Some(map), _) => {
            map.entries().iter().all(|(name, own)| deployed.get(name).is_none_or(|it| agrees(own, it)))
        }
        (_, Some(items)) => {
            items.len() == deployed.items().len()
                && items.iter().all(|own| deployed.items().iter().any(|it| agrees(own, it)))
        }
        _ => written == deployed,
    }
}

fn has_secret(value: &Value) -> bool {
    value.marks().contains(Marks::SENSITIVE)
        || value.as_str().is_some_and(|text| text.contains(MASK))
        || value.entries().iter().any(|(name, _)| name.contains(MASK))
        || value.children().any(has_secret)
}

fn json(value: &Value) -> Json {
    serde_json::to_value(value).unwrap_or_default()
}
