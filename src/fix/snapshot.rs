//! What a stack comes to, kept so that the same stack can be compared with it after an edit.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{
    Address, AnyAddress, Code, Diagnostic, Finding, Kind, Level, Mode, Refinement, Span, Stack, Status, Str,
    Value,
};

#[derive(Default)]
pub(crate) struct Snapshot {
    /// By address: what is deployed, and the arguments of each module that was not read.
    pub(super) values: BTreeMap<Str, Value>,
    /// The other ways in which the stack may be deployed.
    pub readings: Vec<Snapshot>,
    /// By address and rule.
    pub(super) findings: BTreeMap<(Str, Str), (Status, Vec<String>)>,
    problems: BTreeMap<(Level, Option<Code>), usize>,
}

/// One way in which a stack differs after an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Difference {
    /// An address, and one of its attributes. With none, the instance came or went.
    Value(Str, Option<Str>),
    /// An address, and a rule whose finding on it is new or worse.
    Finding(Str, Str),
    Problem(Level, Option<Code>),
}

impl Snapshot {
    pub(crate) fn new<'f>(
        stack: &Stack,
        findings: impl Iterator<Item = &'f Finding>,
        problems: &[Diagnostic],
    ) -> Self {
        let is_deployed = |address: &Address| !address.mode.is_setup() && address.mode != Mode::Output;
        let resources = stack.resources.iter().filter(|it| is_deployed(&it.address));
        let resources = resources.filter_map(|it| Some((it.address.text().clone(), it.planned.clone()?)));
        let arguments = |all: &[Value]| Value::record([("arguments", Some(Value::tuple(all.to_vec())))]);
        let unread =
            stack.unread_modules.iter().map(|it| (AnyAddress::text(&it.address), arguments(&it.arguments)));
        let findings =
            findings.map(|it| ((it.address.clone(), it.rule.id.clone()), (it.status, it.keys.clone())));
        let mut snapshot = Self {
            values: resources.chain(unread).collect(),
            findings: findings.collect(),
            ..Self::default()
        };
        stack
            .problems
            .iter()
            .chain(problems)
            .for_each(|it| *snapshot.problems.entry((it.level, it.code)).or_default() += 1);
        snapshot
    }

    /// Of a stack that could not be evaluated.
    pub(crate) fn broken() -> Self {
        Self { problems: [((Level::Error, None), 1)].into(), ..Self::default() }
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems.keys().any(|(level, _)| *level == Level::Error)
    }

    pub(super) fn differences(&self, after: &Self) -> Vec<Difference> {
        let mut all = Vec::new();
        for address in self.values.keys().chain(after.values.keys()).collect::<BTreeSet<_>>() {
            match self.values.get(address).zip(after.values.get(address)) {
                Some((old, new)) => all.extend(
                    changed_attributes(old, new).map(|name| Difference::Value(address.clone(), Some(name))),
                ),
                None => all.push(Difference::Value(address.clone(), None)),
            }
        }
        let worse = after.findings.iter().filter(|(key, (status, keys))| {
            self.findings.get(*key).is_none_or(|(was, old)| {
                status < was || (status == was && keys.iter().any(|it| !old.contains(it)))
            })
        });
        all.extend(worse.map(|((address, rule), _)| Difference::Finding(address.clone(), rule.clone())));
        let more = after
            .problems
            .iter()
            .filter(|(kind, count)| self.problems.get(*kind).is_none_or(|old| old < *count));
        all.extend(more.map(|((level, code), _)| Difference::Problem(*level, *code)));
        all.extend(self.readings.iter().zip(&after.readings).flat_map(|(old, new)| old.differences(new)));
        all
    }
}

pub(super) fn changed_attributes<'v>(old: &'v Value, new: &'v Value) -> impl Iterator<Item = Str> + 'v {
    let changed =
        old.entries().iter().filter(|(name, it)| new.get(name).is_none_or(|other| !is_same(it, other)));
    changed
        .chain(new.entries().iter().filter(|(name, _)| old.get(name).is_none()))
        .map(|(name, _)| name.clone())
}

/// Two unknowns are the same if the same is known of them.
fn is_same(a: &Value, b: &Value) -> bool {
    let all_same =
        |a: &[Value], b: &[Value]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b));
    match (a.kind(), b.kind()) {
        (Kind::Unknown(a), Kind::Unknown(b)) => {
            all_same(known_parts(&a.refinement), known_parts(&b.refinement))
        }
        (Kind::Seq(a), Kind::Seq(b)) => all_same(&a.items, &b.items),
        (Kind::Map(_), Kind::Map(_)) => changed_attributes(a, b).next().is_none(),
        _ => a == b,
    }
}

fn known_parts(refinement: &Refinement) -> &[Value] {
    match refinement {
        Refinement::Text(parts) | Refinement::Elements(parts) => parts,
        Refinement::Encoded(_, value) | Refinement::Like(value) => std::slice::from_ref(value),
        _ => &[],
    }
}

/// Where the value and everything in it were written.
pub(super) fn origins(value: &Value, found: &mut Vec<Span>) {
    found.extend(value.origin());
    value.children().for_each(|child| origins(child, found));
}
