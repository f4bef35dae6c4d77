//! Stacks built from JSON, and what is found in them.

mod deploys;
mod echoes;
mod noise;
mod properties;

use serde_json::Value as Json;

use super::*;
use crate::model::{
    Address, DriftedAttribute, Finding, InstanceKey, Mode, NextDeploy, Resource, Sources, Stage, Value,
};
use crate::provider::Overrides;

fn value(json: &Json) -> Value {
    serde_json::from_value(json.clone()).unwrap()
}

fn json_of(value: &Value) -> Json {
    serde_json::to_value(value).unwrap()
}

/// A null view is absent.
fn resource(type_name: &str, recorded: Json, live: Json) -> Resource {
    let address = Address::in_root(Mode::Managed, type_name.into(), "a".into(), InstanceKey::None);
    let view = |json: Json| (!json.is_null()).then(|| value(&json));
    Resource { recorded: view(recorded), live: view(live), ..Resource::new(address) }
}

fn stack(stage: Stage, resources: Vec<Resource>) -> Stack {
    Stack { resources, ..Stack::new("s".into(), stage) }
}

fn findings(stack: &Stack) -> Vec<Finding> {
    findings_with(stack, &Overrides::default())
}

fn findings_with(stack: &Stack, tables: &Overrides) -> Vec<Finding> {
    let drifts = detect(&[stack], tables, Since::Ever).concat();
    drifts.iter().map(|drift| drift.finding(stack, tables, &Sources::default())).collect()
}

fn attributes(finding: &Finding) -> &[DriftedAttribute] {
    &finding.drift.as_ref().unwrap().attributes
}

/// The drifted paths of one resource in two states.
fn drifted(type_name: &str, recorded: Json, live: Json) -> Vec<String> {
    let found = findings(&stack(Stage::State, vec![resource(type_name, recorded, live)]));
    found.into_iter().flat_map(|finding| finding.keys).collect()
}
