//! The stacks of one run, indexed so that a resource's siblings are found in any of them.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::back_references::References;
use crate::model::{Mode, Resource, Stack, Value, View};
use crate::provider::names::{account_of, names_of, texts};
use crate::provider::{DriftFacts, Echo, Overrides, canonical_type};

/// Two resources that differ in one of these are in different places, whatever their names.
const PLACES: [&str; 3] = ["project", "region", "resource_group_name"];

/// The position of a stack in the run, and of a resource in that stack.
pub(super) type ResourceId = (usize, usize);

pub(super) struct Estate<'a> {
    pub stacks: &'a [&'a Stack],
    facts: FxHashMap<&'a str, DriftFacts<'a>>,
    links: FxHashMap<ResourceId, Vec<Link<'a>>>,
    references: OnceLock<References<'a>>,
}

/// One view of a sibling, in which it names its owner.
pub(super) struct Link<'a> {
    /// The position among the echoes of the owner's type.
    pub echo: usize,
    pub sibling: &'a Resource,
    pub view: View,
    pub values: &'a Value,
    /// What it calls the owner.
    pub name: String,
}

impl<'a> Estate<'a> {
    pub(crate) fn new(stacks: &'a [&'a Stack], tables: &'a Overrides) -> Self {
        let mut estate =
            Self { stacks, facts: <_>::default(), links: <_>::default(), references: OnceLock::new() };
        let mut by_type = FxHashMap::<&str, Vec<ResourceId>>::default();
        // An old object that a replacement has yet to destroy is still a sibling.
        for (id, resource) in all_in(stacks).filter(|(_, it)| it.address.mode == Mode::Managed) {
            by_type.entry(canonical_type(&resource.address.type_name)).or_default().push(id);
        }
        // Accounts only tell the stacks of a run apart.
        let accounts_of =
            |stack: &&'a Stack| if stacks.len() > 1 { accounts_in(stack) } else { <_>::default() };
        let accounts: Vec<FxHashSet<&str>> = stacks.iter().map(accounts_of).collect();
        for (type_name, owners) in &by_type {
            let facts = tables.drift_facts(type_name);
            for (at, echo) in facts.echoes.iter().enumerate() {
                let Some(siblings) = by_type.get(canonical_type(&echo.sibling)) else { continue };
                let owners = Owners::new(stacks, &accounts, owners, echo);
                siblings.iter().for_each(|sibling| estate.link(*sibling, at, echo, &owners));
            }
            estate.facts.insert(type_name, facts);
        }
        estate
    }

    fn link(&mut self, id: ResourceId, at: usize, echo: &Echo, owners: &Owners<'_>) {
        let sibling = self.resource(id);
        for view in [View::Recorded, View::Live, View::Planned] {
            let Some(values) = sibling.view(view).filter(|values| echo.is_met_by(values)) else { continue };
            for name in texts(values.get(&echo.link)) {
                for owner in owners.named(&name, id.0, values).into_iter().filter(|owner| *owner != id) {
                    let link = Link { echo: at, sibling, view, values, name: name.clone() };
                    self.links.entry(owner).or_default().push(link);
                }
            }
        }
    }

    /// The managed resources, in order.
    pub(crate) fn resources(&self) -> impl Iterator<Item = (ResourceId, &'a Resource)> + use<'a> {
        all_in(self.stacks).filter(|(_, resource)| resource.is_current())
    }

    pub(crate) fn resource(&self, (stack, position): ResourceId) -> &'a Resource {
        &self.stacks[stack].resources[position]
    }

    pub(crate) fn facts(&self, resource: &Resource) -> Option<&DriftFacts<'a>> {
        self.facts.get(canonical_type(&resource.address.type_name))
    }

    pub(crate) fn links(&self, owner: ResourceId) -> &[Link<'a>] {
        self.links.get(&owner).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn references(&self) -> &References<'a> {
        self.references.get_or_init(|| References::new(self.resources()))
    }
}

fn all_in<'a>(stacks: &'a [&'a Stack]) -> impl Iterator<Item = (ResourceId, &'a Resource)> {
    stacks.iter().enumerate().flat_map(|(at, stack)| (0..).map(move |own| (at, own)).zip(&stack.resources))
}

/// The resource group or project, by which namesakes are indexed.
fn group_of(values: &Value) -> Option<String> {
    texts(values.get("resource_group_name").or_else(|| values.get("project")))
        .next()
        .map(|it| it.to_lowercase())
}

fn existing(resource: &Resource) -> Option<&Value> {
    resource.live.as_ref().or(resource.recorded.as_ref())
}

fn accounts_in(stack: &Stack) -> FxHashSet<&str> {
    stack.resources.iter().filter_map(|resource| account_of(existing(resource)?)).collect()
}

type Owner<'a> = (ResourceId, &'a Value);

/// The resources of one type, by the names that one echo's link may hold.
struct Owners<'a> {
    /// Each is listed under its group, if it has one, and under none.
    by_name: FxHashMap<(String, Option<String>), Vec<Owner<'a>>>,
    accounts: &'a [FxHashSet<&'a str>],
}

impl<'a> Owners<'a> {
    fn new(
        stacks: &[&'a Stack],
        accounts: &'a [FxHashSet<&'a str>],
        owners: &[ResourceId],
        echo: &Echo,
    ) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for id in owners {
            let owner = &stacks[id.0].resources[id.1];
            for values in owner.live.iter().chain(&owner.recorded) {
                let names: Vec<String> = match echo.of.as_slice() {
                    [] => names_of(&owner.address.type_name, values).collect(),
                    attributes => attributes.iter().flat_map(|name| texts(values.get(name))).collect(),
                };
                let groups = [None, group_of(values)];
                for key in names.iter().flat_map(|name| groups.clone().map(|group| (name.clone(), group))) {
                    let namesakes = by_name.entry(key).or_default();
                    if namesakes.last().is_none_or(|(last, _)| last != id) {
                        namesakes.push((*id, values));
                    }
                }
            }
        }
        Self { by_name, accounts }
    }

    /// Environments reuse names. So a sibling means the owner in its own stack if there is one, and otherwise only
    /// one that no other in its account and region could be mistaken for.
    fn named(&self, name: &str, stack: usize, sibling: &Value) -> Vec<ResourceId> {
        let namesakes = [group_of(sibling), None]
            .into_iter()
            .find_map(|group| self.by_name.get(&(name.into(), group)))
            .map_or(&[][..], Vec::as_slice);
        let is_near = |(_, owner): &&(ResourceId, &Value)| {
            PLACES.iter().all(|place| {
                match (texts(owner.get(place)).next(), texts(sibling.get(place)).next()) {
                    (Some(own), Some(other)) => own.eq_ignore_ascii_case(&other),
                    _ => true,
                }
            })
        };
        let from_own_stack = &namesakes[namesakes.partition_point(|(id, _)| id.0 < stack)..];
        let own = from_own_stack.iter().take_while(|(id, _)| id.0 == stack);
        let own: Vec<ResourceId> = own.filter(is_near).map(|(id, _)| *id).collect();
        if !own.is_empty() {
            return own;
        }
        let accounts = &self.accounts[stack];
        let shares_account = |(_, owner): &&(ResourceId, &Value)| {
            accounts.is_empty() || account_of(owner).is_none_or(|account| accounts.contains(account))
        };
        let mut others = namesakes.iter().filter(is_near).filter(shares_account);
        others.next().filter(|_| others.next().is_none()).map(|(id, _)| *id).into_iter().collect()
    }
}
