//! Writes simulated objects as OpenTofu's state file and JSON plan.

use driftgate::model::{Address, InstanceKey, Mode};
use serde_json::{Value as Json, json};

use super::lifecycle::{Change, Object, Plan, UNKNOWN, is_known};

fn index(address: &Address) -> Json {
    match &address.key {
        InstanceKey::None => Json::Null,
        key => serde_json::from_str::<Json>(&key.to_string()).unwrap()[0].take(),
    }
}

fn provider(address: &Address) -> String {
    format!("registry.opentofu.org/hashicorp/{}", address.type_name.split('_').next().unwrap())
}

/// The keys that name a resource, with those of `rest`.
fn entry(address: &Address, mut rest: Json) -> Json {
    rest["mode"] = json!(if address.mode == Mode::Data { "data" } else { "managed" });
    (rest["type"], rest["name"]) = (json!(address.type_name), json!(address.name));
    rest
}

fn instance(address: &Address, rest: Json) -> Json {
    let mut entry = entry(address, rest);
    (entry["address"], entry["provider_name"]) = (json!(address.text()), json!(provider(address)));
    if address.key != InstanceKey::None {
        entry["index"] = index(address);
    }
    entry
}

pub fn state(objects: &[Object]) -> String {
    let resource = |Object { address, values, .. }: &Object| {
        assert!(is_known(values), "{address} refers to something that computed.txt lacks: {values}");
        let instances = [json!({"index_key": index(address), "attributes": values})];
        entry(
            address,
            json!({"provider": format!("provider[\"{}\"]", provider(address)), "instances": instances}),
        )
    };
    let resources: Vec<Json> = objects.iter().map(resource).collect();
    json!({"version": 4, "serial": 1, "lineage": "a", "resources": resources}).to_string()
}

fn map_leaves(value: &Json, leaf: fn(&Json) -> Json) -> Json {
    match value {
        Json::Array(items) => items.iter().map(|item| map_leaves(item, leaf)).collect(),
        Json::Object(entries) => entries.iter().map(|(key, inner)| (key, map_leaves(inner, leaf))).collect(),
        _ => leaf(value),
    }
}

/// One plan that makes all these changes.
pub fn plan(plans: &[Plan]) -> String {
    let (mut changes, mut prior) = (Vec::new(), Vec::new());
    for Change { address, actions, before, after } in plans.iter().flat_map(|plan| &plan.changes) {
        let after = after.as_ref().map_or(&Json::Null, |object| &object.values);
        if address.mode == Mode::Data && is_known(after) {
            prior.push(instance(address, json!({"values": after})));
            continue;
        }
        let before = before.as_ref().filter(|_| address.mode == Mode::Managed).map(|object| &object.values);
        prior.extend(before.map(|values| instance(address, json!({"values": values}))));
        let change = json!({
            "actions": actions,
            "before": before,
            "after": map_leaves(after, |leaf| if leaf == UNKNOWN { Json::Null } else { leaf.clone() }),
            "after_unknown": map_leaves(after, |leaf| json!(leaf == UNKNOWN)),
        });
        changes.push(instance(address, json!({"change": change})));
    }
    let blocks: Vec<&Json> = plans.iter().flat_map(|plan| &plan.blocks).collect();
    let variables = plans.iter().flat_map(|plan| &plan.variables);
    let removed = plans.iter().flat_map(|plan| &plan.removed_outputs);
    let plan = json!({
        "format_version": "1.2",
        "terraform_version": "1.11.5",
        "variables": Json::Object(variables.map(|(name, value)| (name.clone(), json!({"value": value}))).collect()),
        "planned_values": {"root_module": {}},
        "resource_changes": changes,
        "output_changes": removed.map(|name| (name, json!({"actions": ["delete"]}))).collect::<Json>(),
        "prior_state": {"format_version": "1.0", "values": {"root_module": {"resources": prior}}},
        "configuration": {"root_module": {"resources": blocks}},
        "errored": false,
    });
    plan.to_string()
}
