//! Applies, refreshes and plans a template as OpenTofu would, with a simulated provider.

use std::collections::BTreeMap;
use std::sync::Arc;

use driftgate::model::{Address, Cause, FileRole, Kind, Mode, Refinement, Unknown, Value};
use driftgate::provider::{self, Schema};
use driftgate::template::{Inputs, Module, Project, evaluate};
use regex::Regex;
use serde_json::{Value as Json, json};

use super::{computed, mirrors};

/// Stands for a value that is known only after apply.
pub const UNKNOWN: &str = "(known after apply)";

#[derive(Clone, PartialEq)]
pub struct Object {
    pub address: Address,
    /// What the template sets.
    pub arguments: Json,
    pub values: Json,
}

impl Object {
    pub fn schema(&self) -> Option<&'static Schema> {
        provider::schema(self.address.mode, &self.address.type_name)
    }

    pub fn sets(&self, name: &str) -> bool {
        !self.arguments[name].is_null()
    }
}

pub struct Deployment {
    /// As an apply leaves them: an owner does not yet show the siblings that were made after it.
    pub applied: Vec<Object>,
    pub refreshed: Vec<Object>,
    outputs: Vec<String>,
}

pub struct Change {
    pub address: Address,
    pub actions: &'static [&'static str],
    pub before: Option<Object>,
    pub after: Option<Object>,
}

pub struct Plan {
    pub variables: BTreeMap<String, Json>,
    pub changes: Vec<Change>,
    /// The resource blocks, as a plan's `configuration` has them.
    pub blocks: Vec<Json>,
    pub removed_outputs: Vec<String>,
}

fn outputs(template: &str) -> Vec<String> {
    let names = template.lines().filter_map(|line| line.strip_prefix("output \"")?.split('"').next());
    names.map(str::to_owned).collect()
}

impl Deployment {
    pub fn of(template: &str) -> Self {
        let applied = settle(template, computed::values);
        Self { refreshed: mirrors::refresh(&applied), applied, outputs: outputs(template) }
    }

    pub fn plan(&self, template: &str) -> Plan {
        let planned = settle(template, |object, stack| {
            let fresh = computed::values(object, stack);
            match self.updated(object, &fresh) {
                Some(values) => values,
                None if object.address.mode == Mode::Data && is_known(&object.arguments) => fresh,
                None => created(object, fresh),
            }
        });
        let change = |after: &Object| {
            let before = find(&self.refreshed, &after.address).cloned();
            let actions: &[&str] = match &before {
                _ if after.address.mode == Mode::Data => &["read"],
                None => &["create"],
                Some(before) if before.values == after.values => &["no-op"],
                Some(before) if before.values["id"] == after.values["id"] => &["update"],
                Some(_) => &["delete", "create"],
            };
            Change { address: after.address.clone(), actions, before, after: Some(after.clone()) }
        };
        let gone = self.refreshed.iter().filter(|object| object.address.mode == Mode::Managed);
        let deletions =
            gone.filter(|object| find(&planned, &object.address).is_none()).map(|object| Change {
                address: object.address.clone(),
                actions: &["delete"],
                before: Some(object.clone()),
                after: None,
            });
        Plan {
            variables: variables(template),
            blocks: blocks(template),
            removed_outputs: self
                .outputs
                .iter()
                .filter(|it| !outputs(template).contains(it))
                .cloned()
                .collect(),
            changes: planned.iter().map(change).chain(deletions).collect(),
        }
    }

    /// The planned values, unless the object is new or must be replaced to get the `fresh` ones.
    fn updated(&self, object: &Object, fresh: &Json) -> Option<Json> {
        let (applied, refreshed) =
            (find(&self.applied, &object.address)?, find(&self.refreshed, &object.address)?);
        let mut values = fresh.clone();
        for (name, value) in values.as_object_mut().unwrap() {
            let member = object.schema().and_then(|schema| schema.member(name));
            let is_computed = member.is_none_or(|member| member.computed) || mirrors::is_mirror(object, name);
            let is_kept = is_computed && !object.sets(name);
            let differs = *value != applied.values[name];
            if differs && (is_kept || member.is_some_and(|member| member.forces_replacement)) {
                return None;
            }
            if is_kept {
                *value = refreshed.values[name].clone();
            }
        }
        (object.address.mode == Mode::Managed).then_some(values)
    }
}

fn created(object: &Object, mut values: Json) -> Json {
    for (name, value) in values.as_object_mut().unwrap() {
        let member = object.schema().and_then(|schema| schema.member(name));
        if !object.sets(name) && (member.is_none_or(|own| own.computed) || mirrors::is_mirror(object, name)) {
            *value = json!(UNKNOWN);
        } else if object.arguments[name].is_string() {
            *value = object.arguments[name].clone();
        }
    }
    values
}

fn find<'a>(objects: &'a [Object], address: &Address) -> Option<&'a Object> {
    objects.iter().find(|object| object.address == *address)
}

pub fn is_known(value: &Json) -> bool {
    !value.to_string().contains(UNKNOWN)
}

fn load(template: &str) -> (Project, Arc<Module>) {
    let project = Project::new(crate::support::repository().to_owned());
    let directory = project.root.join("example");
    project.fs.overlay(directory.clone(), [("main.tf".into(), template.into())].into());
    let module = project.module(&directory, FileRole::Template);
    (project, module)
}

fn blocks(template: &str) -> Vec<Json> {
    let (project, module) = load(template);
    let inputs = Inputs { with_configuration: true, ..Inputs::default() };
    let described = evaluate(&project, &module, ".".into(), &inputs, None).stack.configuration.unwrap();
    let resources = described.get("root_module").unwrap().get("resources").map_or(&[][..], Value::items);
    resources.iter().map(|resource| json_of(resource, &[])).collect()
}

/// Evaluates the template again with what `values` gives each resource, until every reference is followed.
fn settle(template: &str, values: impl Fn(&Object, &[Object]) -> Json) -> Vec<Object> {
    let (project, module) = load(template);
    let value_of = |json: Json| serde_json::from_value::<Value>(json).unwrap();
    let planned = variables(template).into_iter().map(|(name, json)| (name.into(), value_of(json))).collect();
    let inputs = Inputs { planned, ..Inputs::default() };
    let mut objects: Vec<Object> = Vec::new();
    loop {
        let known = |address: &str| {
            let mut values = objects.iter().find(|own| **own.address.text() == *address)?.values.clone();
            values.as_object_mut()?.retain(|_, value| is_known(value));
            Some(value_of(values))
        };
        let stack = evaluate(&project, &module, ".".into(), &inputs, Some(&known)).stack;
        let resources =
            stack.resources.iter().filter(|own| matches!(own.address.mode, Mode::Managed | Mode::Data));
        let declared: Vec<Object> = resources
            .map(|resource| Object {
                address: resource.address.clone(),
                arguments: json_of(resource.planned.as_ref().unwrap(), &objects),
                values: Json::Null,
            })
            .collect();
        let next =
            declared.iter().map(|object| Object { values: values(object, &declared), ..object.clone() });
        let next: Vec<Object> = next.collect();
        if next == objects {
            return objects;
        }
        objects = next;
    }
}

fn json_of(value: &Value, stack: &[Object]) -> Json {
    match value.kind() {
        Kind::Unknown(unknown) => resolved(unknown, stack).unwrap_or_else(|| json!(UNKNOWN)),
        Kind::Seq(_) => value.items().iter().map(|item| json_of(item, stack)).collect(),
        Kind::Map(map) => {
            map.entries().iter().map(|(name, inner)| (name.to_string(), json_of(inner, stack))).collect()
        }
        _ => serde_json::to_value(value).unwrap(),
    }
}

/// The evaluator leaves open the layout of a policy document, and what a provider adds inside a block that is set.
fn resolved(unknown: &Unknown, stack: &[Object]) -> Option<Json> {
    if let Some(content) = unknown.json_content().filter(Value::is_wholly_known) {
        return Some(json!(json_of(&content, stack).to_string()));
    }
    let [Cause::Attribute { resource, attribute }] = &*unknown.causes else { return None };
    let object = stack.iter().find(|object| object.address == *resource)?;
    let nested = object.values.pointer(&format!("/{}", attribute.replace('.', "/0/")));
    nested.filter(|_| unknown.refinement == Refinement::Reference).cloned()
}

/// A value for each variable without a default. An example's verdict holds whatever they are.
fn variables(template: &str) -> BTreeMap<String, Json> {
    static BLOCK: std::sync::LazyLock<Regex> =
        std::sync::LazyLock::new(|| Regex::new(r#"(?ms)^variable "(\w+)" (\{\}|\{.*?^\})"#).unwrap());
    let sample = |name: &str, body: &str| match name {
        _ if body.contains("list(") => json!(["10.0.0.0/16"]),
        "sources" => json!(["10.0.0.0/16"]),
        "port" | "ports" => json!("443"),
        "approval" | "ssl" => json!(true),
        "cidr" | "office" | "source_prefix" => json!("10.0.0.0/16"),
        _ => json!("sample"),
    };
    let blocks = BLOCK.captures_iter(template).map(|found| found.extract().1);
    let open = blocks.filter(|[_, body]| !body.contains("default"));
    open.map(|[name, body]| (name.to_owned(), sample(name, body))).collect()
}
