//! Tells the changes of a plan that drift leads to from those that nothing explains.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::diff::{differences, overlap, top_name};
use super::{ResourceDrift, rules};
use crate::model::{
    Action, AttrPath, Finding, Mode, Resource, Sources, Stack, Type, Unknown, Value, View, listed,
};
use crate::provider::Overrides;
use crate::provider::names::{mentions, names_of};

pub(crate) struct PlannedChanges {
    /// By position in the stack, the paths that no drift explains. None for a change to the object as a whole.
    pub pending: BTreeMap<usize, Vec<AttrPath>>,
    /// Each resource that is replaced because of drift, with the position of the one that drifted.
    pub replaced: BTreeMap<usize, usize>,
}

/// What an edited argument may follow from.
#[derive(PartialEq, Eq, Hash)]
enum Dependency {
    /// It holds this name or id of another object.
    Name(String),
    /// It is unknown until the resource at this address has been applied.
    Address(String),
    /// It is unknown, and the plan does not say on what it waits.
    Anything,
}

pub(crate) fn planned_changes(stack: &Stack, drifts: &[ResourceDrift], tables: &Overrides) -> PlannedChanges {
    let changed = stack.resources.par_iter().enumerate().filter(|(_, it)| it.is_current() && it.is_changed());
    let edits = changed.filter_map(|(at, resource)| Some((at, edited_paths(resource, tables)?)));
    let mut changes = PlannedChanges { pending: edits.collect(), replaced: BTreeMap::new() };

    let mut causes = Vec::new();
    for drift in drifts.iter().filter(|drift| stack.resources[drift.position].is_changed()) {
        let is_lost = stack.resources[drift.position].live.is_none();
        let is_drifted =
            |path: &AttrPath| drift.attributes.iter().any(|attribute| overlap(&attribute.path, path));
        if is_lost {
            changes.pending.remove(&drift.position);
        }
        if is_lost || changes.explain(stack, drift.position, drift.position, is_drifted) {
            causes.push((drift.position, drift.position));
        }
    }

    let mut dependants = FxHashMap::<Dependency, Vec<(usize, AttrPath)>>::default();
    for (at, paths) in changes.pending.iter().filter(|_| !causes.is_empty()) {
        for path in paths {
            for dependency in dependencies(&stack.resources[*at], top_name(path)) {
                dependants.entry(dependency).or_default().push((*at, path.clone()));
            }
        }
    }
    while let Some((at, origin)) = causes.pop() {
        let cause = &stack.resources[at];
        let gets_new_id = matches!(cause.action(), Some(Action::Create | Action::Replace));
        let old = cause.recorded.iter().filter(|_| gets_new_id);
        let names = old.flat_map(|values| names_of(&cause.address.type_name, values)).map(Dependency::Name);
        for dependency in names.chain([Dependency::Address(cause.address.to_string()), Dependency::Anything])
        {
            for (dependant, path) in dependants.remove(&dependency).unwrap_or_default() {
                if changes.explain(stack, dependant, origin, |other| *other == path) {
                    causes.push((dependant, origin));
                }
            }
        }
    }
    changes
}

impl PlannedChanges {
    /// Puts some paths of a resource down to the drift at `origin`. Says whether there were any.
    fn explain(
        &mut self,
        stack: &Stack,
        at: usize,
        origin: usize,
        is_explained: impl Fn(&AttrPath) -> bool,
    ) -> bool {
        let Some(paths) = self.pending.get_mut(&at).filter(|paths| paths.iter().any(&is_explained)) else {
            return false;
        };
        paths.retain(|path| !is_explained(path));
        if paths.is_empty() {
            self.pending.remove(&at);
        }
        if stack.resources[at].action() == Some(Action::Replace) {
            self.replaced.entry(at).or_insert(origin);
        }
        true
    }
}

/// `None` for an update that only respells values.
fn edited_paths(resource: &Resource, tables: &Overrides) -> Option<Vec<AttrPath>> {
    let change = resource.change.as_ref()?;
    let (Action::Update, Some(live), Some(planned)) = (change.action, &resource.live, &resource.planned)
    else {
        return Some(change.replace_paths.clone());
    };
    let facts = tables.drift_facts(&resource.address.type_name).without_volatile();
    let mut edits = differences(&facts, live, planned);
    // The provider works out some values anew at each update.
    edits.retain(|edit| {
        let is_computed = edit.slot.member.is_some_and(|member| member.computed);
        let is_left_out = is_computed && planned.get(top_name(&edit.path)).is_none();
        !edit.slot.is_read_only() && !is_left_out
    });
    (!edits.is_empty()).then(|| edits.into_iter().map(|edit| edit.path).collect())
}

fn dependencies(resource: &Resource, argument: &str) -> Vec<Dependency> {
    let of = |view| resource.view(view).and_then(|values: &Value| values.get(argument));
    let names = of(View::Live).into_iter().flat_map(mentions);
    let mut found: Vec<_> = names.map(|name| Dependency::Name(name.into_owned())).collect();
    if let Some(planned) = of(View::Planned).filter(|planned| !planned.is_wholly_known()) {
        let unknown = Unknown::derived(Type::Any, [planned]);
        found.extend(unknown.resources().map(|address| Dependency::Address(address.to_string())));
        // A guess is enough to spare an update, and not to blame drift for a replacement.
        let may_guess =
            resource.action() == Some(Action::Update) && unknown.resources().all(|it| it.mode == Mode::Data);
        found.extend(may_guess.then_some(Dependency::Anything));
    }
    found
}

/// `is_unapplied` if the plan was made from what should already be deployed.
pub(crate) fn pending_finding(
    stack: &Stack,
    at: usize,
    paths: &[AttrPath],
    is_unapplied: bool,
    sources: &Sources,
) -> Finding {
    let resource = &stack.resources[at];
    let (key, what) = match resource.action() {
        Some(Action::Update) => (None, format!("changes {}", listed(paths))),
        Some(Action::Replace) if !paths.is_empty() => {
            (Some("replace"), format!("replaces this object to change {}", listed(paths)))
        }
        Some(Action::Replace) => (Some("replace"), "replaces this object".into()),
        Some(Action::Delete) => (Some("delete"), "deletes this object".into()),
        _ => (Some("create"), "creates this object".into()),
    };
    let rule = if is_unapplied { &rules::UNAPPLIED } else { &rules::PENDING };
    let message = format!("The next deploy {what}, and no drift explains that.");
    let mut finding = Finding::new((**rule).clone(), stack, (&resource.address).into(), message);
    finding.keys = paths.iter().map(ToString::to_string).chain(key.map(String::from)).collect();
    finding.keys.sort_unstable();
    finding.keys.dedup();
    finding.at(resource.place(View::Live, paths.first().map_or(&[], |path| path)), sources)
}
