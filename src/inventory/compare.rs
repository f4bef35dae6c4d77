//! Sorts listed objects into managed, unmanaged and noise.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::listing::{Listing, Object};
use super::noise::{Ignored, Noise};
use super::ownership::{Claim, Owner, Owners};
use crate::drift::ResourceDrift;
use crate::model::{
    AnyAddress, Finding, Import, InventoryCounts, Location, Results, RuleInfo, Severity, Stack, Stage,
    Status, Step, Str, listed,
};

/// The stack that unmanaged objects are reported in.
pub(crate) const STACK: &str = "inventory";

/// These let someone in.
const GRANTS: [&str; 12] = [
    "aws_iam_access_key",
    "aws_iam_group_policy_attachment",
    "aws_iam_role_policy_attachment",
    "aws_iam_role_policy",
    "aws_iam_user",
    "aws_iam_user_policy_attachment",
    "aws_lambda_permission",
    "aws_ssoadmin_account_assignment",
    "azurerm_role_assignment",
    "google_service_account_key",
    "huaweicloud_identity_agency",
    "huaweicloud_identity_user",
];

pub(crate) fn rule() -> Arc<RuleInfo> {
    static RULE: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
        RuleInfo::native(
            "drift-unmanaged",
            Severity::Medium,
            "No stack manages the object",
            "It was made outside Terraform, so nobody reviewed it, no rule judges it and no audit sees it change.",
            "Import it into a stack, or delete it. If something else manages it, list it under `[inventory]` in driftgate.toml.",
        )
    });
    RULE.clone()
}

enum Standing {
    Managed,
    Noise,
    Unmanaged,
    /// It is unmanaged, and the drift of its owner shows that.
    ShownAsDrift,
    Undecided(String),
}

/// Stacks, addresses and attributes.
type Drifted<'a> = FxHashSet<(&'a str, &'a str, &'a str)>;

/// `drifts` are those of each stack. What they show is not repeated.
pub(crate) fn compare(
    listings: &[Listing],
    stacks: &[&Stack],
    drifts: &[Vec<ResourceDrift>],
    ignored: &Ignored,
) -> (Stack, Results) {
    let each =
        stacks.iter().zip(drifts).flat_map(|(stack, drifts)| drifts.iter().map(move |drift| (stack, drift)));
    let drifted = each.flat_map(|(stack, drift)| {
        let address = &**stack.resources[drift.position].address.text();
        drift
            .attributes
            .iter()
            .filter_map(move |it| Some((&*stack.name, address, it.path.first().and_then(Step::as_key)?)))
    });
    let drifted: Drifted<'_> = drifted.collect();
    let stack = Stack::new(STACK.into(), Stage::State);
    let (mut owners, mut counts) = (Owners::of(stacks), InventoryCounts::default());
    let mut seen = FxHashSet::default();
    let mut findings = BTreeMap::<String, Finding>::new();
    for listing in listings {
        let noise = Noise::new(listing, ignored);
        counts.types.extend(listing.types.iter().cloned());
        for object in listing.objects.iter().filter(|it| seen.insert((it.address(), it.scope.clone()))) {
            counts.types.insert(object.type_name.clone());
            counts.regions.extend(object.scope.region.as_deref().map(Str::from));
            let doubt = match standing(object, &owners.claims(object), &noise, &drifted) {
                Standing::Managed => {
                    counts.managed += 1;
                    continue;
                }
                Standing::Noise => {
                    counts.noise += 1;
                    continue;
                }
                Standing::ShownAsDrift => {
                    counts.unmanaged += 1;
                    continue;
                }
                Standing::Unmanaged => None,
                Standing::Undecided(why) => Some(why),
            };
            *if doubt.is_some() { &mut counts.undecided } else { &mut counts.unmanaged } += 1;
            // One name in several regions or accounts is one finding, with a key for each.
            let finding =
                findings.entry(object.address()).or_insert_with(|| finding(object, listing, &stack, doubt));
            let place: Vec<&str> =
                object.scope.account.iter().chain(&object.scope.region).map(String::as_str).collect();
            finding.keys.extend((!place.is_empty()).then(|| place.join("/")));
        }
    }
    let findings = findings.into_values().map(|mut finding| {
        finding.keys.sort();
        if !finding.keys.is_empty() {
            finding.message += &format!(" (in {})", listed(&finding.keys));
        }
        finding
    });
    let results = Results { findings: findings.collect(), inventory: Some(counts), ..Results::default() };
    (stack, results)
}

fn standing(
    object: &Object,
    claims: &[(&Owner<'_>, Claim)],
    noise: &Noise<'_>,
    drifted: &Drifted<'_>,
) -> Standing {
    let has = |wanted| claims.iter().any(|(_, claim)| *claim == wanted);
    let mirrors = || {
        claims.iter().filter_map(
            |(owner, claim)| if let Claim::Mirrors(name) = claim { Some((*owner, *name)) } else { None },
        )
    };
    if has(Claim::Manages) || mirrors().any(|(owner, name)| is_set(owner, name) == Some(true)) {
        Standing::Managed
    } else if has(Claim::BringsAlong) || noise.has(object) {
        Standing::Noise
    } else if mirrors()
        .any(|(it, name)| drifted.contains(&(&*it.stack.name, &**it.resource.address.text(), name)))
    {
        Standing::ShownAsDrift
    } else if let Some((owner, name)) = mirrors().find(|(owner, name)| is_set(owner, name).is_none()) {
        Standing::Undecided(format!(
            "only its template shows whether {} sets `{name}`",
            owner.resource.address
        ))
    } else if object.type_name.starts_with("aws_vpc_security_group_") && object.field("rule").is_none() {
        Standing::Undecided("the listing lacks the rule's group and ports, so it may be an inline one".into())
    } else {
        Standing::Unmanaged
    }
}

/// `None` without a template, since a plan's `configuration` leaves out `dynamic` blocks.
fn is_set(Owner { resource, .. }: &Owner<'_>, name: &str) -> Option<bool> {
    let is_configured = resource.configured.as_ref().is_some_and(|all| all.iter().any(|it| &**it == name));
    let declared = resource.declared.as_ref().map(|values| values.get(name).is_some_and(|it| !it.is_blank()));
    declared.or(is_configured.then_some(true))
}

fn finding(object: &Object, listing: &Listing, stack: &Stack, doubt: Option<String>) -> Finding {
    let (status, message) = match doubt {
        Some(why) => (Status::Unknown, format!("cannot be decided, since {why}")),
        None => (Status::Fail, "no state of this run holds it".to_owned()),
    };
    let finding = Finding::new(rule(), stack, AnyAddress::Other(object.address().into()), message);
    let import = || Import::new(&object.type_name, &object.id, object.scope.region.as_deref());
    Finding {
        status,
        severity: if GRANTS.contains(&&*object.type_name) { Severity::High } else { finding.severity },
        location: Some(Location::line(listing.name.clone(), object.line)),
        import: (object.can_import && status == Status::Fail).then(import),
        ..finding
    }
}
