//! An `aws_iam_policy_document` that waits for an ARN is only read at apply, but the plan has its statements.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::configuration::{Argument, Assumptions, Configuration};
use crate::input::references::Links;
use crate::model::{Action, Address, Cause, Mode, Refinement, Resource, Type, Unknown, Value};
use crate::provider;
use crate::template::policy_document;

/// How deep documents may be built from one another.
const MAX_NESTING: usize = 8;
/// Documents that include one another can double at each level.
const MAX_WEIGHT: u64 = 1 << 20;

#[derive(Default)]
pub(crate) struct Documents<'a> {
    /// The `json` of each deferred document, by its address.
    texts: FxHashMap<Address, Value>,
    deferred: FxHashSet<&'a Address>,
    planned: FxHashMap<&'a Address, &'a Value>,
}

impl<'a> Documents<'a> {
    pub(crate) fn new(configuration: &Configuration, links: &Links<'_>, resources: &'a [Resource]) -> Self {
        let is_deferred = |resource: &&Resource| {
            (resource.address.mode, &*resource.address.type_name) == (Mode::Data, policy_document::TYPE)
                && resource.action() == Some(Action::Read)
        };
        let mut deferred: Vec<&Resource> = resources.iter().filter(is_deferred).collect();
        if deferred.is_empty() {
            return Self::default();
        }
        let mut documents = Self {
            texts: FxHashMap::default(),
            deferred: deferred.iter().map(|resource| &resource.address).collect(),
            planned: resources.iter().filter_map(|it| Some((&it.address, it.planned.as_ref()?))).collect(),
        };
        for _ in 0..MAX_NESTING {
            let refine = |it: Argument<'_>| documents.substitute(it).or_else(|| documents.built_on_names(it));
            let text = |resource: &&Resource| {
                let assumptions = Assumptions { has_no_dynamic_blocks: false, refine: &refine };
                let values = configuration.refined(resource, links, Some(assumptions))?;
                let address = &resource.address;
                let text = policy_document::with_json(&values, address).get("json")?.clone();
                (text.weight() <= MAX_WEIGHT).then(|| (address.clone(), text))
            };
            let texts: Vec<(Address, Value)> = deferred.par_iter().filter_map(text).collect();
            if texts.iter().all(|(address, text)| documents.texts.get(address) == Some(text)) {
                break;
            }
            documents.texts.extend(texts);
            deferred.retain(|resource| resource.planned.as_ref().is_some_and(waits_for_documents));
        }
        documents
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Fills in an argument that refers to documents and to nothing else.
    pub(crate) fn substitute(&self, Argument { name, value, trail }: Argument<'_>) -> Option<Value> {
        let mut texts = Vec::new();
        for cause in trail.causes.iter().filter(|_| !trail.has_loose_end && !trail.is_incomplete) {
            let Cause::Attribute { resource, attribute } = cause else { return None };
            // The attribute is not listed when it follows a computed key.
            if !matches!(&**attribute, "json" | "minified_json" | "") {
                return None;
            }
            if self.deferred.contains(resource) {
                texts.push(self.texts.get(resource)?);
            } else if value.is_unknown() || !self.is_known(resource, "json") {
                return None;
            }
        }
        if let Some(unknown) = value.as_unknown() {
            let [text] = texts[..] else { return None };
            return (unknown.ty == Type::String).then(|| value.with_content(text.clone()));
        }
        // The references do not say which element is which, and that matters only among overrides.
        let is_any_order = texts.len() == 1 || name == "source_policy_documents";
        let unknowns = value.items().iter().filter(|item| item.is_unknown()).count();
        (is_any_order && unknowns == texts.len() && unknowns > 0).then(|| {
            value.map_children(|_, item| Some(texts.pop_if(|_| item.is_unknown()).unwrap_or(item).clone()))
        })
    }

    /// A text whose only unknown parts are ids and ARNs names something in particular, and is no bare wildcard.
    fn built_on_names(&self, Argument { value, trail, .. }: Argument<'_>) -> Option<Value> {
        let mut names = Vec::new();
        for cause in trail.causes.iter().filter(|_| !trail.is_incomplete) {
            let Cause::Attribute { resource, attribute } = cause else { return None };
            if !self.is_known(resource, attribute) {
                names.push((cause, provider::spelling(resource, attribute)?));
            }
        }
        let (cause, spelling) = names.first()?;
        // One of them stands for all, so they must be spelt alike.
        if names.iter().any(|(_, other)| other != spelling) {
            return None;
        }
        let gap = || Value::from(Unknown::new(Type::String, Cause::Apply));
        let mut parts = vec![gap(), Unknown::new(Type::String, (*cause).clone()).into(), gap()];
        if spelling.0 == "arn:" {
            parts.remove(0);
        }
        Some(value.map_children(|_, item| {
            let text =
                item.as_unknown().map(|it| it.clone().with_refinement(Refinement::Text(parts.clone())));
            Some(text.map_or_else(|| item.clone(), |text| item.with_content(text.into())))
        }))
    }

    fn is_known(&self, resource: &Address, attribute: &str) -> bool {
        self.planned
            .get(resource)
            .and_then(|values| values.get(attribute))
            .is_some_and(Value::is_wholly_known)
    }
}

fn waits_for_documents(values: &Value) -> bool {
    let included = ["source_policy_documents", "override_policy_documents"].map(|name| values.get(name));
    included.into_iter().flatten().any(|documents| !documents.is_wholly_known())
}
