//! Policies and roles that a plan leaves as they are, and gives to someone new.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Action, Resource, Stack, Str, Value};
use crate::provider::canonical_type;
use crate::provider::names::{ids_of, mentions};

/// These define permissions, and grant nothing until another resource names them.
const DEFINITIONS: [&str; 7] = [
    "aws_iam_policy",
    "azurerm_role_definition",
    "google_organization_iam_custom_role",
    "google_project_iam_custom_role",
    "huaweicloud_identity_role",
    "huaweicloud_identitycenter_permission_set",
    "huaweicloud_identityv5_policy",
];

/// The arguments by which a resource grants one of those.
const GRANTING: [&str; 8] = [
    "managed_policy_arns",
    "permission_set_id",
    "policy_arn",
    "policy_arns",
    "policy_id",
    "role",
    "role_definition_id",
    "role_id",
];

/// The arguments that list to whom.
const GRANTEES: [&str; 4] = ["groups", "members", "roles", "users"];

/// By the position of each such definition, the address of a resource that grants it anew.
pub(crate) fn newly_granted(stack: &Stack) -> FxHashMap<usize, &Str> {
    let mut definitions = FxHashMap::default();
    for (at, resource) in stack.resources.iter().enumerate() {
        let type_name = canonical_type(&resource.address.type_name);
        if let Some(live) = resource.live.as_ref().filter(|_| DEFINITIONS.contains(&type_name)) {
            definitions.extend(ids_of(type_name, live).map(|name| (name, at)));
        }
    }
    let changed = stack.resources.iter().filter(|it| !definitions.is_empty() && it.is_changed());
    let grants = changed.flat_map(|it| new_grants(it).into_iter().map(move |name| (name, it.address.text())));
    grants.filter_map(|(name, address)| Some((*definitions.get(&name)?, address))).collect()
}

/// What the resource grants after the deploy and did not before, or all of it if it gains a grantee.
fn new_grants(resource: &Resource) -> FxHashSet<String> {
    let Some(planned) = &resource.planned else { return FxHashSet::default() };
    let granted = named_in(planned, &GRANTING);
    match resource.live.as_ref().filter(|_| resource.action() == Some(Action::Update)) {
        Some(live) if named_in(planned, &GRANTEES).is_subset(&named_in(live, &GRANTEES)) => {
            &granted - &named_in(live, &GRANTING)
        }
        _ => granted,
    }
}

fn named_in(values: &Value, arguments: &[&str]) -> FxHashSet<String> {
    arguments.iter().filter_map(|name| values.get(name)).flat_map(mentions).map(Into::into).collect()
}
