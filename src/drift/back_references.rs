//! Read-only attributes that list the resources that use their owner, such as a disk's `users`.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::diff::Difference;
use super::estate::{Estate, ResourceId};
use crate::model::{Resource, Value};
use crate::provider::names::{ids_of, mentions};

/// How the ids of the clouds start.
const ID_PREFIXES: [&str; 4] = ["arn:", "/subscriptions/", "projects/", "https://www.googleapis.com/"];
const ID_ENDINGS: [&str; 4] = ["_id", "_ids", "_arn", "_arns"];

/// Which live resources have each id, and which mention it.
#[derive(Default)]
pub(super) struct References<'a> {
    having: FxHashMap<String, Vec<ResourceId>>,
    mentioning: FxHashMap<Cow<'a, str>, FxHashSet<ResourceId>>,
}

impl<'a> References<'a> {
    pub(crate) fn new(resources: impl Iterator<Item = (ResourceId, &'a Resource)>) -> Self {
        let mut references = Self::default();
        for (id, resource) in resources {
            let Some(live) = &resource.live else { continue };
            for name in ids_of(&resource.address.type_name, live) {
                references.having.entry(name).or_default().push(id);
            }
            for text in mentions(live) {
                references.mentioning.entry(text).or_default().insert(id);
            }
        }
        references
    }
}

/// Takes out of a difference what the managed resources explain. Says whether anything is left.
pub(super) fn remove_explained(
    estate: &Estate<'_>,
    owner: ResourceId,
    difference: &mut Difference<'_>,
) -> bool {
    let name = difference.slot.names();
    if !difference.slot.is_read_only() || difference.slot.facts.locates(name) {
        return true;
    }
    let holds_ids = ID_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let is_reference = |value: &Value| {
        holds_ids || mentions(value).iter().any(|text| ID_PREFIXES.iter().any(|it| text.starts_with(it)))
    };
    let users = std::cell::LazyCell::new(|| users(estate, owner));
    let is_explained = |value: &Value| {
        let having = |text: &Cow<'_, str>| estate.references().having.get(&**text).into_iter().flatten();
        mentions(value).iter().flat_map(having).any(|named| *named != owner && users.contains(named))
    };
    if !difference.by_element {
        return !is_explained(&difference.live);
    }
    // The user of a resource reports its own loss, so one that has left needs no explaining.
    difference.retain_elements(|removed| !is_reference(removed), |added| !is_explained(added))
}

/// The resources that name the owner, and those that they name. A listener ties a target group to a load
/// balancer in this way, and a listener's rule does so in one more step.
fn users(estate: &Estate<'_>, owner: ResourceId) -> FxHashSet<ResourceId> {
    let references = estate.references();
    let resource = estate.resource(owner);
    let ids = resource.live.iter().flat_map(|live| ids_of(&resource.address.type_name, live));
    let naming = ids.filter_map(|id| references.mentioning.get(id.as_str())).flatten();
    let mut users: FxHashSet<ResourceId> = naming.copied().filter(|id| *id != owner).collect();
    let mut latest: Vec<ResourceId> = users.iter().copied().collect();
    for _ in 0..2 {
        let arguments = latest.iter().flat_map(|id| arguments_of(estate, *id));
        let named = arguments.flat_map(mentions).filter_map(|text| references.having.get(&*text)).flatten();
        latest = named.copied().filter(|id| *id != owner && users.insert(*id)).collect();
    }
    users
}

/// Without the read-only attributes, since one back-reference does not explain another.
fn arguments_of<'a>(estate: &Estate<'a>, id: ResourceId) -> impl Iterator<Item = &'a Value> + use<'a> {
    let resource = estate.resource(id);
    let schema = estate.facts(resource).and_then(|facts| facts.schema);
    let entries = resource.live.iter().flat_map(Value::entries);
    let settable =
        entries.filter(move |(name, _)| schema.and_then(|it| it.member(name)).is_none_or(|it| it.settable));
    settable.map(|(_, value)| value)
}
