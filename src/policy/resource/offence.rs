//! What offends in a resource, written so that equivalent values are the same text.
//! Baselines store digests of these texts, so a change to the spelling makes their entries block again.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use crate::model::{AttrPath, Evidence, Kind, Refinement, Stage, Step, Value};
use crate::provider::Schema;

/// Beside an offending value, these say to whom a grant is made and how far it reaches.
const SCOPE: [&str; 44] = [
    "action",
    "actions",
    "all_resources_roles",
    "allow",
    "bucket",
    "condition",
    "delegated_domain_name",
    "delegated_service_name",
    "destination_address_prefix",
    "destination_address_prefixes",
    "destination_port_range",
    "destination_port_ranges",
    "domain_roles",
    "end_ip_address",
    "from_port",
    "function_name",
    "group",
    "group_id",
    "groups",
    "ip_protocol",
    "member",
    "members",
    "permission",
    "permissions",
    "policy_arn",
    "port_range_max",
    "port_range_min",
    "ports",
    "principal",
    "principal_id",
    "project_role",
    "protocol",
    "role",
    "role_definition_name",
    "role_id",
    "roles",
    "scope",
    "source_arn",
    "start_ip_address",
    "target_service_accounts",
    "target_tags",
    "to_port",
    "user",
    "users",
];

/// Labels for people, which grant nothing.
const COSMETIC: [&str; 5] = ["description", "labels", "tags", "tags_all", "Sid"];

/// The values that make up one offence, each with its path.
pub(crate) struct Offence {
    parts: Vec<(AttrPath, Value)>,
    /// It is one statement of an access policy.
    is_statement: bool,
}

impl Offence {
    /// A path into a policy gives its whole statement. Any other gives the value and the [`SCOPE`] around it.
    pub(crate) fn at_each(values: &Value, paths: &[AttrPath]) -> Vec<Self> {
        let mut documents = FxHashMap::default();
        paths.iter().map(|path| Self::at(values, path, &mut documents)).collect()
    }

    /// `documents` has what the value at each path decodes to, since a policy may offend in every statement.
    fn at<'p>(
        values: &Value,
        path: &'p [Step],
        documents: &mut FxHashMap<&'p [Step], Option<Value>>,
    ) -> Self {
        let mut value = values.clone();
        let mut holder = (0, values.clone());
        for (at, step) in path.iter().enumerate() {
            let document = documents.entry(&path[..at]).or_insert_with(|| value.json_document()).clone();
            if let Some(statement) = document.as_ref().and_then(|it| statement(it, &path[at..])) {
                return Self { parts: vec![(AttrPath(path[..at].to_vec()), statement)], is_statement: true };
            }
            value = child(&document.unwrap_or(value), step);
            if value.as_map().is_some() {
                holder = (at + 1, value.clone());
            }
        }
        // The other arguments of a block, such as a disk's size, are no part of what offends.
        let is_block = value.as_map().is_some() || value.items().iter().any(|item| item.as_map().is_some());
        let mut parts = if is_block { Vec::new() } else { vec![(AttrPath(path.to_vec()), value)] };
        let (depth, holder) = holder;
        let own = path.get(depth).and_then(Step::as_key).filter(|_| !is_block);
        for name in SCOPE.into_iter().filter(|name| Some(*name) != own) {
            let scope = holder
                .get(name)
                .filter(|value| !value.is_blank())
                .map(|it| it.clone().marked(holder.marks()));
            parts.extend(scope.map(|value| (AttrPath([&path[..depth], &[name.into()]].concat()), value)));
        }
        Self { parts, is_statement: false }
    }

    /// One text for each single grant, such as one action on one resource, so that a narrower offence has no new one.
    /// `shown` gives what may be shown of the value at a path.
    pub(crate) fn spellings(&self, shown: impl Fn(&AttrPath, &Value) -> Value) -> Vec<String> {
        let renderer = Renderer { reads: &|_| true, is_document: self.is_statement };
        let choices = self.parts.iter().map(|(path, value)| {
            let names: Vec<&str> = path.iter().filter_map(Step::as_key).collect();
            let is_grant = self.is_statement
                || names.last().is_some_and(|name| is_additive(name) && SCOPE.contains(name));
            let value = shown(path, value);
            let choices =
                if is_grant { renderer.grants(&value) } else { vec![renderer.render(&value, None)] };
            (names.join("."), choices)
        });
        combinations(choices)
    }
}

/// Whether each element of a list under this name adds to a grant, as opposed to limiting it.
fn is_additive(name: &str) -> bool {
    !name.starts_with("Not") && !name.eq_ignore_ascii_case("condition")
}

/// Each way to pick one choice for every name. A name that would make too many counts as one choice.
fn combinations(choices: impl Iterator<Item = (String, Vec<String>)>) -> Vec<String> {
    const MAX_GRANTS: usize = 64;
    choices.fold(vec![String::new()], |so_far, (name, mut choices)| {
        if so_far.len() * choices.len() > MAX_GRANTS {
            choices = vec![choices.concat()];
        }
        let with_each =
            |start: &String| choices.iter().map(|it| format!("{start}{name:?}={it};")).collect::<Vec<_>>();
        so_far.iter().flat_map(with_each).collect()
    })
}

pub(crate) fn evidence(
    offences: &[Offence],
    stage: Stage,
    shown: impl Fn(&AttrPath, &Value) -> Value,
) -> Evidence {
    let is_portable =
        |it: &Offence| it.is_statement && it.parts.iter().all(|(_, part)| part.is_wholly_known());
    let digests = digests(offences.iter().flat_map(|offence| offence.spellings(&shown)));
    Evidence { stage, digests, portable: offences.iter().all(is_portable), links: None }
}

pub(crate) fn digests(spellings: impl Iterator<Item = String>) -> Vec<String> {
    let digests: BTreeSet<String> = spellings.map(|text| digest(&text)).collect();
    digests.into_iter().collect()
}

pub(crate) fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

/// One text for all values that are the same to a rule that reads only the attributes that `reads` accepts.
pub(crate) fn spelling_for(value: &Value, schema: Option<&Schema>, reads: &dyn Fn(&str) -> bool) -> String {
    Renderer { reads, is_document: false }.render(value, schema)
}

fn child(value: &Value, step: &Step) -> Value {
    let child = match (value.as_unknown().map(|unknown| &unknown.refinement), step) {
        (Some(Refinement::Like(inner)), _) => child(inner, step),
        (Some(Refinement::Elements(elements)), Step::Index(at)) if *at < elements.len() => {
            elements[*at].clone()
        }
        (Some(_), _) => value.clone(),
        (None, _) => value.child(step).cloned().unwrap_or_else(Value::null),
    };
    child.marked(value.marks())
}

/// A policy with one statement need not put it in a list.
fn statement(document: &Value, path: &[Step]) -> Option<Value> {
    let [name, index @ Step::Index(_), ..] = path else { return None };
    let statements = child(document, name);
    let one = if statements.as_map().is_some() { statements } else { child(&statements, index) };
    matches!(name.as_key(), Some("Statement" | "bindings")).then_some(one)
}

#[derive(Clone, Copy)]
struct Renderer<'a> {
    reads: &'a dyn Fn(&str) -> bool,
    /// In a document, `false` and zero are values. In a resource they are how a provider writes "unset".
    is_document: bool,
}

impl Renderer<'_> {
    fn render(self, value: &Value, schema: Option<&Schema>) -> String {
        if let Some(document) = value.json_document() {
            return Self { is_document: true, ..self }.render(&document, None);
        }
        match value.kind() {
            _ if self.is_empty(value) => String::new(),
            Kind::Null(_) => String::new(),
            Kind::Bool(flag) => format!("\"{flag}\""),
            Kind::Number(number) => format!("\"{number}\""),
            Kind::String(text) => format!("{text:?}"),
            Kind::Seq(seq) => self.unordered(&seq.items, schema),
            Kind::Map(map) => {
                let entries = map.entries().iter().filter_map(|(key, value)| {
                    let member = schema.and_then(|schema| schema.member(key));
                    // The keys of a map are the user's own, and a rule reads them without naming them.
                    let is_skipped = member.map_or_else(|| self.is_cosmetic(key), |_| !(self.reads)(key));
                    let rendered =
                        (!is_skipped).then(|| self.render(value, member.and_then(|it| it.nested)))?;
                    (!rendered.is_empty()).then(|| format!("{key:?}:{rendered},"))
                });
                format!("{{{}}}", entries.collect::<String>())
            }
            Kind::Unknown(unknown) => match &unknown.refinement {
                Refinement::Like(inner) | Refinement::Encoded(_, inner) => self.render(inner, schema),
                Refinement::Elements(elements) => self.unordered(elements, schema),
                Refinement::Text(parts) => parts.iter().map(|part| self.render(part, None)).collect(),
                _ => "?".into(),
            },
        }
    }

    /// The single grants that a value makes, sorted. It is never none.
    fn grants(self, value: &Value) -> Vec<String> {
        match value.kind() {
            Kind::Seq(seq) if !seq.items.is_empty() => {
                let all: BTreeSet<String> = seq.items.iter().flat_map(|item| self.grants(item)).collect();
                all.into_iter().collect()
            }
            Kind::Map(map) => {
                let fields = map
                    .entries()
                    .iter()
                    .filter(|(key, it)| !COSMETIC.contains(&&**key) && !self.is_empty(it));
                combinations(fields.map(|(key, value)| {
                    (
                        key.to_string(),
                        if is_additive(key) { self.grants(value) } else { vec![self.render(value, None)] },
                    )
                }))
            }
            _ => vec![self.render(value, None)],
        }
    }

    fn is_empty(self, value: &Value) -> bool {
        value.is_null() || (!self.is_document && value.is_blank())
    }

    fn is_cosmetic(self, key: &str) -> bool {
        COSMETIC.contains(&key) && (self.is_document || !(self.reads)(key))
    }

    /// One item stands for the list of it.
    fn unordered(self, items: &[Value], schema: Option<&Schema>) -> String {
        let items: BTreeSet<String> = items.iter().map(|item| self.render(item, schema)).collect();
        let joined = items.iter().map(String::as_str).collect::<Vec<_>>().join(",");
        if items.len() == 1 { joined } else { format!("[{joined}]") }
    }
}
