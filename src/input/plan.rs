//! A plan, as `show -json` writes it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::configuration::Configuration;
use super::document::{DocumentError, Raw, RawDocument, convert_each, or_default, parse, parse_optional};
use super::state::{ShownResource, sensitive_outputs, shown_items};
use super::{InputKind, Parsed, coverage, marks};
use crate::model::json::shared;
use crate::model::{
    Action, Address, AttrPath, Change, Code, Diagnostic, InstanceKey, Marks, Mode, ModulePath, Resource, Str,
    ToolVersion, Value,
};

#[derive(Deserialize)]
struct ResourceChange<'a> {
    #[serde(default, borrow, deserialize_with = "or_default")]
    module_address: Cow<'a, str>,
    mode: Mode,
    #[serde(rename = "type", borrow)]
    type_name: Cow<'a, str>,
    name: Str,
    #[serde(default, deserialize_with = "or_default")]
    index: InstanceKey,
    deposed: Option<Str>,
    previous_address: Option<Str>,
    action_reason: Option<Str>,
    #[serde(borrow)]
    change: Difference<'a>,
}

#[derive(Deserialize)]
struct Difference<'a> {
    #[serde(borrow)]
    actions: Vec<&'a str>,
    before: Option<Raw<'a>>,
    after: Option<Raw<'a>>,
    after_unknown: Option<Raw<'a>>,
    before_sensitive: Option<Raw<'a>>,
    after_sensitive: Option<Raw<'a>>,
    replace_paths: Option<Vec<Vec<Value>>>,
    importing: Option<Raw<'a>>,
}

impl Difference<'_> {
    /// Most resources do not change, and then one value serves for both.
    fn before_and_after(&self) -> Result<(Option<Value>, Option<Value>), DocumentError> {
        let text = |raw: Option<Raw<'_>>| raw.map(|raw| raw.get().to_owned());
        let before = marks::joined(self.before, None, self.before_sensitive)?;
        let is_same = self.before.map(|raw| raw.get()) == self.after.map(|raw| raw.get())
            && text(self.before_sensitive) == text(self.after_sensitive)
            && self.after_unknown.is_none_or(|raw| !raw.get().contains("true"));
        let after = if is_same {
            before.clone()
        } else {
            marks::joined(self.after, self.after_unknown, self.after_sensitive)?
        };
        Ok((before, after))
    }

    fn action(&self) -> Result<Action, DocumentError> {
        Ok(match self.actions.as_slice() {
            ["no-op"] => Action::NoOp,
            ["read" | "open"] => Action::Read,
            ["create"] => Action::Create,
            ["update"] => Action::Update,
            ["delete"] => Action::Delete,
            ["forget"] => Action::Forget,
            ["delete", "create"] | ["create", "delete"] => Action::Replace,
            ["forget", "create"] | ["create", "forget"] => Action::ForgetAndCreate,
            _ => return Err(DocumentError::new("has an action that this release does not know")),
        })
    }

    /// A step into a set is the element itself, and the path stops there.
    fn replace_paths(&self) -> Vec<AttrPath> {
        let step = |step: &Value| serde_json::to_value(step).and_then(serde_json::from_value).ok();
        self.replace_paths
            .iter()
            .flatten()
            .map(|path| AttrPath(path.iter().map_while(step).collect()))
            .collect()
    }
}

impl ResourceChange<'_> {
    fn resource(&self) -> Resource {
        let module = ModulePath::parse(&self.module_address);
        let address =
            Address::new(module, self.mode, shared(&self.type_name), self.name.clone(), self.index.clone());
        Resource {
            deposed: self.deposed.clone(),
            previous_address: self.previous_address.clone(),
            ..Resource::new(address)
        }
    }
}

fn changed(raw: Raw<'_>) -> Result<Resource, DocumentError> {
    let entry: ResourceChange<'_> = parse(raw)?;
    let action = entry.change.action()?;
    let importing = entry.change.importing.is_some();
    let (live, after) = entry.change.before_and_after()?;
    let planned = after.filter(|_| !matches!(action, Action::Delete | Action::Forget));
    let schema = || crate::provider::schema(entry.mode, &entry.type_name);
    let planned = planned.map(|values| marks::with_kinds(values, schema, entry.change.after_sensitive));
    let needs_values =
        matches!(action, Action::Create | Action::Update | Action::Replace | Action::ForgetAndCreate);
    if needs_values && planned.as_ref().is_none_or(|values| values.as_map().is_none()) {
        return Err(DocumentError::new("lacks the planned values of a resource that it changes"));
    }
    if action == Action::NoOp && entry.mode == Mode::Managed && planned.is_none() {
        return Err(DocumentError::new("lacks the values of a resource that it keeps"));
    }
    let change = Change {
        action,
        replace_paths: entry
            .change
            .replace_paths()
            .into_iter()
            .map(|path| outside_secrets(path, [&live, &planned]))
            .collect(),
        reason: entry.action_reason.clone(),
        importing,
    };
    Ok(Resource {
        recorded: live.clone().filter(|_| !importing),
        live,
        planned,
        change: Some(change),
        ..entry.resource()
    })
}

/// The keys of a sensitive map are as secret as its values, so a path stops there.
fn outside_secrets(mut path: AttrPath, views: [&Option<Value>; 2]) -> AttrPath {
    let is_secret = |length: &usize| {
        let mut holders = views.into_iter().flatten().filter_map(|values| values.at(&path[..*length]));
        holders.any(|holder| holder.marks().contains(Marks::SENSITIVE))
    };
    let length = (1..path.len()).find(is_secret).unwrap_or(path.len());
    path.0.truncate(length);
    path
}

fn drifted(raw: Raw<'_>) -> Result<Resource, DocumentError> {
    let entry: ResourceChange<'_> = parse(raw)?;
    let (recorded, live) = entry.change.before_and_after()?;
    Ok(Resource { recorded, live, ..entry.resource() })
}

pub(crate) fn read(document: &RawDocument<'_>) -> Result<Parsed, DocumentError> {
    let each = |items: &Option<Vec<Raw<'_>>>, read: fn(Raw<'_>) -> Result<Resource, DocumentError>| {
        convert_each(items.as_deref().unwrap_or_default(), |raw| {
            Ok(Resource { line: Some(document.line_of(raw)), ..read(raw)? })
        })
    };
    let (resources, configuration) = rayon::join(
        || each(&document.resource_changes, changed),
        || Configuration::read(document.configuration),
    );
    let mut resources = resources?;
    let configuration = configuration?;
    let prior = document.prior_state.as_ref().and_then(|state| state.values.as_ref());
    let passed_over = not_among(document, &resources, &shown_items(prior))?;
    let drift = each(&document.resource_drift, drifted)?;

    let skips_managed = passed_over.iter().any(|resource| resource.address.mode == Mode::Managed);
    let has_changes = document.resource_changes.is_some();
    if resources.is_empty()
        && document.planned_values.is_some_and(|values| values.get().contains("\"address\""))
        && !resources_are_data(document)
    {
        return Err(DocumentError::new(
            "has planned values but no `resource_changes`; it may have been edited",
        ));
    }
    let defers = document.deferred_changes.as_ref().is_some_and(|changes| !changes.is_empty());
    let errored = document.errored == Some(true);
    // With nothing in `resource_changes`, only a refresh-only plan goes on to plan outputs or is flagged complete.
    let is_targeted = document.complete == Some(false)
        || (document.output_changes.is_none()
            && drift.is_empty()
            && document.complete.is_none()
            && configuration.as_ref().is_some_and(Configuration::has_root_outputs));
    let is_declared = |resource: &Resource| {
        configuration.as_ref().is_none_or(|all| all.has_block(&resource.address.block()))
    };
    let invoked = document.action_invocations.iter().flatten().map(|action| action.address.clone());
    let invocations: Vec<Str> = invoked.collect();
    let is_refresh_only = !has_changes
        && invocations.is_empty()
        && !errored
        && ((skips_managed && !(is_targeted && drift.is_empty())) || drift.iter().any(is_declared));
    let mut parsed = Parsed::new(if is_refresh_only { InputKind::RefreshOnlyPlan } else { InputKind::Plan });
    if errored {
        parsed.stack.problems.push(Diagnostic::error(
            Code::IncompleteInput,
            "planning ended with an error, so this plan is incomplete",
            None,
        ));
    } else if !is_refresh_only && (document.complete == Some(false) || skips_managed || defers) {
        parsed.stack.problems.push(coverage::partial());
    } else {
        parsed.seems_whole = !is_refresh_only;
    }

    // What the plan passes over stays as it is, and other resources may be related to it.
    let stays = |resource: Resource| Resource {
        planned: resource.live.clone().filter(|_| !is_refresh_only),
        ..resource
    };
    resources.extend(passed_over.into_iter().map(stays));
    add_drift(&mut resources, drift);
    if let Some(configuration) = &configuration {
        configuration.refine_unknowns(&mut resources);
        parsed.stack.provider_versions = configuration.provider_versions.clone();
        resources.par_iter_mut().filter(|it| it.live.is_some()).for_each(|resource| {
            resource.configured = configuration.arguments_of(&resource.address);
        });
    }
    parsed.stack.resources = resources;
    parsed.stack.invocations = invocations;
    parsed.stack.planned_by = document.terraform_version.as_deref().and_then(ToolVersion::parse);
    parsed.stack.variables = variables(document, configuration.as_ref())?;
    parsed.stack.sensitive = sensitive_outputs(prior.and_then(|values| values.outputs))?;
    for output in parse_optional::<BTreeMap<String, Difference<'_>>>(document.output_changes)?.values() {
        let (before, after) = output.before_and_after()?;
        parsed.stack.withdraws_outputs |= matches!(output.actions[..], ["delete" | "update"]);
        parsed.stack.sensitive.extend(before.into_iter().chain(after));
    }
    parsed.configuration = configuration;
    let timestamp = document.timestamp.and_then(|raw| parse::<&str>(raw).ok());
    parsed.age.started = timestamp.and_then(|text| humantime::parse_rfc3339(text).ok());
    Ok(parsed)
}

/// A plan of data sources alone has planned values and no changes.
fn resources_are_data(document: &RawDocument<'_>) -> bool {
    document.planned_values.is_some_and(|values| !values.get().contains("\"managed\""))
}

type Positions = FxHashMap<(Str, Option<Str>), usize>;

fn positions(resources: &[Resource]) -> Positions {
    let keys = resources.iter().map(|resource| (resource.address.text().clone(), resource.deposed.clone()));
    keys.zip(0..).collect()
}

/// The resources of the prior state that have no change: data sources, and what `-target` left out.
fn not_among(
    document: &RawDocument<'_>,
    changes: &[Resource],
    prior: &[(&str, Raw<'_>)],
) -> Result<Vec<Resource>, DocumentError> {
    let positions = positions(changes);
    let others = convert_each(prior, |(module, raw)| {
        let shown: ShownResource<'_> = parse(raw)?;
        let address = shown.address(module);
        let has_change = positions.contains_key(&(address.text().clone(), shown.deposed_key.clone()));
        (!has_change).then(|| shown.into_resource(address, document.line_of(raw))).transpose()
    })?;
    Ok(others.into_iter().flatten().collect())
}

fn add_drift(resources: &mut Vec<Resource>, drift: Vec<Resource>) {
    let positions = positions(resources);
    for drifted in drift {
        match positions.get(&(drifted.address.text().clone(), drifted.deposed.clone())) {
            Some(at) => (resources[*at].recorded, resources[*at].live) = (drifted.recorded, drifted.live),
            None => resources.push(drifted),
        }
    }
}

/// The values carry no marks of their own, so the configuration says which are sensitive.
fn variables(
    document: &RawDocument<'_>,
    configuration: Option<&Configuration>,
) -> Result<Vec<(Str, Value)>, DocumentError> {
    let variables: BTreeMap<Str, Value> = parse_optional(document.variables)?;
    let marked = |(name, variable): (Str, Value)| {
        let is_sensitive = configuration.is_some_and(|all| all.is_sensitive_variable(&name));
        Some((
            name,
            variable.get("value")?.clone().marked(if is_sensitive { Marks::SENSITIVE } else { Marks::NONE }),
        ))
    };
    Ok(variables.into_iter().filter_map(marked).collect())
}
