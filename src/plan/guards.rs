//! Protections that the live view has and the planned view lacks, while what they protect stays.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::deny::{self, all, any};
use super::rules;
use crate::model::{
    Action, AttrPath, Cause, Finding, Mode, Resource, Sources, Stack, Status, Value, View, listed, wildcard,
};
use crate::provider::names::{names_of, texts};
use crate::provider::{Guard, Protected, canonical_type, found_at, guards, schema};

/// What a protection is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Target {
    /// By its position in the stack.
    Resource(usize),
    /// By its name or id.
    Outside(String),
    /// In this region, if the resource says.
    Account(Option<String>),
    /// A link that is only known after apply.
    Unknown,
}

/// One protection that one resource gives in one view.
struct Protection<'a> {
    position: usize,
    guard: &'a Guard,
    target: Target,
    /// `None` if an unknown value decides it.
    is_on: Option<bool>,
    /// For a deny statement, the statement.
    statement: Option<Value>,
}

pub(crate) fn removed(stack: &Stack, sources: &Sources) -> Vec<Finding> {
    let takes_away =
        |it: &Resource| matches!(it.action(), Some(Action::Update | Action::Replace | Action::Delete));
    let is_created = |it: &Resource| it.action() == Some(Action::Create);
    let may_overwrite =
        stack.resources.iter().any(is_created) && stack.resources.iter().any(|it| it.live.is_some());
    if !may_overwrite && !stack.resources.iter().any(takes_away) {
        return Vec::new();
    }
    let index = Index::new(stack);
    let planned = index.protections(View::Planned);
    let mut kept = FxHashMap::<_, Vec<&Protection<'_>>>::default();
    for protection in &planned {
        kept.entry((protection.guard.protection, &protection.target)).or_default().push(protection);
    }
    let inherited: FxHashSet<_> = planned
        .iter()
        .filter(|it| it.is_on == Some(true))
        .flat_map(|it| index.scopes(it, View::Planned))
        .collect();
    let is_inherited = |old: &Protection<'_>| {
        index.scopes(old, View::Live).any(|(protection, id)| {
            id.match_indices('/').any(|(at, _)| inherited.contains(&(protection, id[..at].to_owned())))
        })
    };
    let live = index.protections(View::Live);
    let given_before: FxHashSet<_> = live.iter().map(Protection::identity).collect();
    let mut lost = BTreeMap::<usize, Vec<(&Protection<'_>, bool)>>::new();
    for old in &live {
        if old.is_on != Some(true)
            || !takes_away(&stack.resources[old.position])
            || index.is_leaving(old)
            || index.is_mirror(old)
            || is_inherited(old)
        {
            continue;
        }
        let giving = |target| kept.get(&(old.guard.protection, target)).map_or(&[][..], Vec::as_slice);
        let may_move = giving(&Target::Unknown).iter().any(|now| now.position == old.position);
        let is_kept = old.is_kept_by(giving(&old.target), &given_before);
        match any([is_kept, Some(index.has_pattern_for(old)), (!may_move).then_some(false)]) {
            Some(true) => {}
            answer => lost.entry(old.position).or_default().push((old, answer.is_some())),
        }
    }
    let overwriting = index.overwriting();
    let reported: FxHashSet<_> =
        lost.values().flatten().map(|(old, _)| (old.guard.protection, &old.target)).collect();
    for old in live.iter().filter(|old| old.is_on == Some(true) && !index.is_leaving(old)) {
        let key = (old.guard.protection, &old.target);
        let new = overwriting.get(&(key.0, old.target.clone())).filter(|_| !reported.contains(&key));
        for (position, _) in new.into_iter().flatten().filter(|(_, guard)| guard.overwrites(old.guard)) {
            let own = kept.get(&key).into_iter().flatten().filter(|now| now.position == *position);
            match old.is_kept_by(&own.copied().collect::<Vec<_>>(), &given_before) {
                Some(true) => {}
                answer => lost.entry(*position).or_default().push((old, answer.is_some())),
            }
        }
    }
    lost.into_iter().filter_map(|(position, lost)| finding(stack, position, &lost, sources)).collect()
}

/// The resource, the protection, and what it is for.
type Identity<'a> = (usize, &'static str, &'a Target);

impl Protection<'_> {
    fn identity(&self) -> Identity<'_> {
        (self.position, self.guard.protection, &self.target)
    }

    /// One of two trails does not stand in for the other, but a new one does.
    fn is_kept_by(&self, planned: &[&Self], given_before: &FxHashSet<Identity<'_>>) -> Option<bool> {
        if let Some(old) = &self.statement {
            return deny::is_kept(old, &planned.iter().flat_map(|it| &it.statement).collect::<Vec<_>>());
        }
        let takes_its_place =
            |other: &&&Self| other.position == self.position || !given_before.contains(&other.identity());
        any(planned.iter().filter(takes_its_place).map(|other| other.is_on))
    }
}

/// Each of `lost` comes with whether it is surely lost.
fn finding(
    stack: &Stack,
    position: usize,
    lost: &[(&Protection<'_>, bool)],
    sources: &Sources,
) -> Option<Finding> {
    let is_sure = lost.iter().any(|(_, is_sure)| *is_sure);
    let lost: Vec<_> = lost.iter().filter(|(_, own)| *own == is_sure).map(|(it, _)| it).collect();
    let first = lost.first()?;
    let keys: BTreeSet<&str> = lost.iter().map(|it| it.guard.protection).collect();
    let what = listed(keys.iter().map(|key| format!("the {}", key.replace('-', " "))));
    let target = match &first.target {
        Target::Resource(at) if *at == position => "this resource",
        Target::Resource(at) => stack.resources[*at].address.text(),
        // Its name may be a secret.
        Target::Outside(_) | Target::Unknown => "an object outside this stack",
        Target::Account(_) => "the account",
    };
    let message = match is_sure {
        true => format!("The plan removes {what} from {target}, which stays."),
        false => {
            format!("cannot be decided, since it is only known after apply whether {target} keeps {what}")
        }
    };
    let resource = &stack.resources[position];
    let finding = Finding {
        status: if is_sure { Status::Fail } else { Status::Unknown },
        keys: keys.into_iter().map(String::from).collect(),
        ..Finding::new(rules::REMOVES_GUARD.clone(), stack, (&resource.address).into(), message)
    };
    let path = AttrPath(first.guard.attributes().take(1).map(Into::into).collect());
    Some(finding.at(resource.place(View::Planned, &path), sources))
}

struct Index<'a> {
    stack: &'a Stack,
    guards: FxHashMap<&'a str, Vec<Guard>>,
    /// The positions of the resources that have each name or address.
    named: FxHashMap<String, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn new(stack: &'a Stack) -> Self {
        let mut index = Self { stack, guards: FxHashMap::default(), named: FxHashMap::default() };
        for (at, resource) in stack.resources.iter().enumerate().filter(|(_, it)| it.is_current()) {
            let type_name = &*resource.address.type_name;
            index.guards.entry(type_name).or_insert_with(|| guards(type_name));
            index.named.entry(resource.address.to_string()).or_default().push(at);
            let values = resource.live.as_ref().or(resource.recorded.as_ref());
            for name in values.into_iter().flat_map(|values| names_of(type_name, values)) {
                index.named.entry(name).or_default().push(at);
            }
        }
        index
    }

    /// Whether what it protects goes too. An object that is replaced keeps the protections among its own arguments.
    fn is_leaving(&self, protection: &Protection<'_>) -> bool {
        let Target::Resource(at) = protection.target else { return false };
        let resource = &self.stack.resources[at];
        let is_argument = |name| {
            let member = schema(Mode::Managed, &resource.address.type_name).and_then(|it| it.member(name));
            member.is_some_and(|member| !member.computed && !member.is_block)
        };
        match resource.action() {
            Some(Action::Replace) => {
                at != protection.position || !protection.guard.attributes().all(is_argument)
            }
            action => action == Some(Action::Delete) || resource.live.is_none(),
        }
    }

    /// Whether the plan leaves the resource's own attribute alone. It then only repeats a sibling, or names a
    /// policy, and the finding belongs to that.
    fn is_mirror(&self, protection: &Protection<'_>) -> bool {
        let Resource { live: Some(live), planned: Some(planned), .. } =
            &self.stack.resources[protection.position]
        else {
            return false;
        };
        protection.guard.protects == Protected::Itself
            && protection.guard.attributes().all(|name| live.get(name) == planned.get(name))
    }

    /// Whether a link that named the target now has a pattern that covers it, as a backup's selection may.
    fn has_pattern_for(&self, protection: &Protection<'_>) -> bool {
        let (Protected::Linked { attribute, .. }, Some(planned)) =
            (protection.guard.protects, &self.stack.resources[protection.position].planned)
        else {
            return false;
        };
        let mut patterns = texts(planned.get(attribute)).filter(|text| text.contains(['*', '?']));
        patterns.any(|pattern| match &protection.target {
            Target::Outside(name) => wildcard::covers(&pattern, name),
            Target::Resource(at) => {
                let Resource { address, live, .. } = &self.stack.resources[*at];
                live.iter()
                    .flat_map(|live| names_of(&address.type_name, live))
                    .any(|it| wildcard::covers(&pattern, &it))
            }
            Target::Account(_) | Target::Unknown => false,
        })
    }

    /// For a protection that is inherited, its name with the id of its target.
    fn scopes(
        &self,
        it: &Protection<'_>,
        view: View,
    ) -> impl Iterator<Item = (&'static str, String)> + use<'a> {
        let link = match it.guard.protects {
            Protected::Linked { attribute, .. } if it.guard.is_inherited => {
                values_in(&self.stack.resources[it.position], view).and_then(|values| values.get(attribute))
            }
            _ => None,
        };
        let protection = it.guard.protection;
        texts(link).map(move |id| (protection, id))
    }

    fn protections(&self, view: View) -> Vec<Protection<'_>> {
        let mut found = Vec::new();
        for (position, resource) in self.stack.resources.iter().enumerate().filter(|(_, it)| it.is_current())
        {
            let Some(values) = values_in(resource, view) else { continue };
            for guard in self.guards.get(&*resource.address.type_name).into_iter().flatten() {
                let limit = guard.limited_by.and_then(|name| values.get(name));
                let limits = limit.map(|policy| Some(self.limits(policy, view)));
                let is_on =
                    all(guard.conditions.iter().map(|condition| condition.holds(values)).chain(limits));
                let statements = match guard.denies_in {
                    _ if is_on == Some(false) => continue,
                    Some(name) => found_at(values, name)
                        .into_iter()
                        .flat_map(|it| deny::statements(self.policy(it, view)))
                        .map(Some)
                        .collect(),
                    None => vec![None],
                };
                for target in self.targets(position, guard, values) {
                    found.extend(statements.iter().cloned().map(|statement| Protection {
                        position,
                        guard,
                        target: target.clone(),
                        is_on,
                        statement,
                    }));
                }
            }
        }
        found
    }

    /// The new resources that overwrite a protection of a target, whether or not they give it.
    fn overwriting(&self) -> FxHashMap<(&'static str, Target), Vec<(usize, &Guard)>> {
        let mut found = FxHashMap::<_, Vec<_>>::default();
        for (position, resource) in self.stack.resources.iter().enumerate() {
            let (Some(Action::Create), Some(values)) = (resource.action(), &resource.planned) else {
                continue;
            };
            let guards = self.guards.get(&*resource.address.type_name).into_iter().flatten();
            for guard in guards.filter(|guard| guard.may_overwrite()) {
                for target in self.targets(position, guard, values) {
                    found.entry((guard.protection, target)).or_default().push((position, guard));
                }
            }
        }
        found
    }

    fn targets(&self, position: usize, guard: &Guard, values: &Value) -> Vec<Target> {
        let (link, wanted) = match guard.protects {
            Protected::Itself => return vec![Target::Resource(position)],
            Protected::Account => return vec![Target::Account(texts(values.get("region")).next())],
            Protected::Linked { attribute, type_name } => (found_at(values, attribute), type_name),
        };
        let own_type = &self.stack.resources[position].address.type_name;
        let is_wanted = |at: &&usize| {
            let type_name = &self.stack.resources[**at].address.type_name;
            wanted.map_or(type_name != own_type, |wanted| canonical_type(type_name) == wanted)
        };
        let resolve = |name: String| {
            // A part of an Azure resource, such as a storage account's blob service, has an id below that resource's.
            let parents =
                name.rmatch_indices('/').map(|(at, _)| &name[..at]).filter(|id| id.contains("/providers/"));
            let mut named =
                std::iter::once(&*name).chain(parents).filter_map(|name| self.named.get(name)).flatten();
            named.find(is_wanted).map_or_else(|| Target::Outside(name.clone()), |at| Target::Resource(*at))
        };
        let unknown = link.iter().any(|link| !link.is_wholly_known()).then_some(Target::Unknown);
        link.into_iter().flat_map(|link| texts(Some(link))).map(resolve).chain(unknown).collect()
    }

    fn limits(&self, policy: &Value, view: View) -> bool {
        !policy.as_str().is_some_and(|arn| arn.ends_with(":iam::aws:policy/AdministratorAccess"))
            && !deny::allows_everything(self.policy(policy, view))
    }

    /// The text of the managed policy that a value names, or else the value itself.
    fn policy<'v>(&'v self, value: &'v Value, view: View) -> &'v Value {
        let referred = value.as_unknown().and_then(|unknown| match &*unknown.causes {
            [Cause::Attribute { resource, attribute }] if matches!(&**attribute, "arn" | "id") => {
                Some(&**resource.text())
            }
            _ => None,
        });
        let name = value.as_str().or(referred.filter(|_| value.json_document().is_none()));
        let named = name.and_then(|name| self.named.get(name)).into_iter().flatten();
        let mut policies = named.filter_map(|at| {
            let values = values_in(&self.stack.resources[*at], view)?;
            values.get("policy").or_else(|| values.get("content"))
        });
        policies.next().unwrap_or(value)
    }
}

/// An object that the plan forgets keeps running as it is.
fn values_in(resource: &Resource, view: View) -> Option<&Value> {
    resource.view(if resource.action() == Some(Action::Forget) { View::Live } else { view })
}
