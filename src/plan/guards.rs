//! Protections that the live view has and the planned view lacks, while what they protect stays.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::deny::{self, all, any};
use super::rules;
use crate::model::{Action, Finding, Path, Resource, Sources, Stack, Status, Value, View, listed};
use crate::provider::names::{names_of, texts};
use crate::provider::{Guard, Protected, canonical_type, guards};

/// What a protection is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Target {
    /// By its position in the stack.
    Resource(usize),
    /// By its name or id.
    Outside(String),
    Account,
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

pub fn removed(stack: &Stack, sources: &Sources) -> Vec<Finding> {
    let takes_away =
        |it: &Resource| matches!(it.action(), Some(Action::Update | Action::Replace | Action::Delete));
    if !stack.resources.iter().any(takes_away) {
        return Vec::new();
    }
    let index = Index::new(stack);
    let planned = index.protections(View::Planned);
    let mut kept = FxHashMap::<_, Vec<&Protection<'_>>>::default();
    for protection in &planned {
        kept.entry((protection.guard.protection, &protection.target)).or_default().push(protection);
    }
    let live = index.protections(View::Live);
    let given_before: FxHashSet<_> = live.iter().map(Protection::identity).collect();
    let mut lost = BTreeMap::<usize, Vec<(&Protection<'_>, bool)>>::new();
    for old in &live {
        if old.is_on != Some(true)
            || !takes_away(&stack.resources[old.position])
            || index.is_leaving(&old.target)
        {
            continue;
        }
        let giving = |target| kept.get(&(old.guard.protection, target)).map_or(&[][..], Vec::as_slice);
        let may_move = giving(&Target::Unknown).iter().any(|now| now.position == old.position);
        match any([old.is_kept_by(giving(&old.target), &given_before), (!may_move).then_some(false)]) {
            Some(true) => {}
            answer => lost.entry(old.position).or_default().push((old, answer.is_some())),
        }
    }
    // An owner's own attribute mirrors the resource that sets it, which is the one to name.
    let linked = lost.values().flatten().filter(|(it, _)| it.guard.protects != Protected::Itself);
    let linked: FxHashSet<_> = linked.map(|(it, _)| (it.guard.protection, it.target.clone())).collect();
    let findings = lost.into_iter().filter_map(|(position, mut lost)| {
        let is_mirror = |it: &Protection<'_>| {
            it.guard.protects == Protected::Itself
                && linked.contains(&(it.guard.protection, it.target.clone()))
        };
        lost.retain(|(it, _)| !is_mirror(it));
        finding(stack, position, &lost, sources)
    });
    findings.collect()
}

/// The resource, the protection, and what it is for.
type Identity<'a> = (usize, &'static str, &'a Target);

impl Protection<'_> {
    fn identity(&self) -> Identity<'_> {
        (self.position, self.guard.protection, &self.target)
    }

    /// One of two trails does not stand in for the other, but a new one does. An owner's own attribute only
    /// mirrors its siblings, so any of them keeps it.
    fn is_kept_by(&self, planned: &[&Self], given_before: &FxHashSet<Identity<'_>>) -> Option<bool> {
        if let Some(old) = &self.statement {
            return deny::is_kept(old, &planned.iter().flat_map(|it| &it.statement).collect::<Vec<_>>());
        }
        let takes_its_place = |other: &&&Self| {
            self.guard.protects == Protected::Itself
                || other.position == self.position
                || !given_before.contains(&other.identity())
        };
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
        Target::Outside(name) => name,
        Target::Account | Target::Unknown => "the account",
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
        ..Finding::new(rules::REMOVES_GUARD.clone(), stack, resource.address.text().clone(), message)
    };
    let attribute = first.guard.conditions.first().map(|it| it.path).or(first.guard.denies_in);
    let path = Path(attribute.into_iter().flat_map(|path| path.split('.').take(1)).map(Into::into).collect());
    Some(finding.at(resource.place(View::Planned, &path), sources))
}

struct Index<'a> {
    stack: &'a Stack,
    guards: FxHashMap<&'a str, Vec<Guard>>,
    /// The positions of the resources that have each name.
    named: FxHashMap<String, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn new(stack: &'a Stack) -> Self {
        let mut index = Self { stack, guards: FxHashMap::default(), named: FxHashMap::default() };
        for (at, resource) in stack.resources.iter().enumerate().filter(|(_, it)| it.is_current()) {
            let type_name = &*resource.address.type_name;
            index.guards.entry(type_name).or_insert_with(|| guards(type_name));
            let values = resource.live.as_ref().or(resource.recorded.as_ref());
            for name in values.into_iter().flat_map(|values| names_of(type_name, values)) {
                index.named.entry(name).or_default().push(at);
            }
        }
        index
    }

    fn is_leaving(&self, target: &Target) -> bool {
        let Target::Resource(at) = target else { return false };
        let resource = &self.stack.resources[*at];
        resource.live.is_none() || matches!(resource.action(), Some(Action::Delete | Action::Replace))
    }

    fn protections(&self, view: View) -> Vec<Protection<'_>> {
        let mut found = Vec::new();
        for (position, resource) in self.stack.resources.iter().enumerate().filter(|(_, it)| it.is_current())
        {
            let Some(values) = values_in(resource, view) else { continue };
            for guard in self.guards.get(&*resource.address.type_name).into_iter().flatten() {
                let is_on = all(guard.conditions.iter().map(|condition| condition.holds(values)));
                let statements = match guard.denies_in {
                    _ if is_on == Some(false) => continue,
                    Some(name) => self.denials(values.get(name), view).into_iter().map(Some).collect(),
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

    fn targets(&self, position: usize, guard: &Guard, values: &Value) -> Vec<Target> {
        let (link, wanted) = match guard.protects {
            Protected::Itself => return vec![Target::Resource(position)],
            Protected::Account => return vec![Target::Account],
            Protected::Linked { attribute, type_name } => (values.get(attribute), type_name),
        };
        let own_type = &self.stack.resources[position].address.type_name;
        let is_wanted = |at: &&usize| {
            let type_name = &self.stack.resources[**at].address.type_name;
            wanted.map_or(type_name != own_type, |wanted| canonical_type(type_name) == wanted)
        };
        let resolve = |name: String| match self.named.get(&name).and_then(|all| all.iter().find(is_wanted)) {
            Some(at) => Target::Resource(*at),
            None => Target::Outside(name),
        };
        let unknown = link.is_some_and(|link| !link.is_wholly_known()).then_some(Target::Unknown);
        texts(link).map(resolve).chain(unknown).collect()
    }

    /// The deny statements of a policy, or of the managed policy that a value names.
    fn denials(&self, value: Option<&Value>, view: View) -> Vec<Value> {
        let Some(value) = value else { return Vec::new() };
        let named = value.as_str().and_then(|name| self.named.get(name)).into_iter().flatten();
        let mut policies = named.filter_map(|at| {
            let values = values_in(&self.stack.resources[*at], view)?;
            values.get("policy").or_else(|| values.get("content"))
        });
        deny::statements(policies.next().unwrap_or(value))
    }
}

/// An object that the plan forgets keeps running as it is.
fn values_in(resource: &Resource, view: View) -> Option<&Value> {
    resource.view(if resource.action() == Some(Action::Forget) { View::Live } else { view })
}
