//! Finds edits that do what they are for and nothing else, by judging the edited files in memory.
//!
//! All edits are tried at once. An edit that is to blame for a fault is ruled out, the attempts that chose it take their
//! next choice, and the stacks concerned are tried again. So the usual cost is a few scans, however many fixes there are.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edit::{Change, Container, Edit, Obstacle};
use super::files::{EditedFile, Files};
use super::places::Choices;
use super::snapshot::{Difference, Snapshot, changed_attributes, origins};
use crate::model::{Code, Span, Str};

/// After so many rounds, all the edits that may be to blame for a fault are ruled out together.
const CAREFUL_ROUNDS: usize = 30;

pub(crate) enum Goal {
    /// The finding of this rule is gone.
    Mend(Str),
    /// The attributes have another value.
    Adopt { may_break_rules: bool },
}

/// Something to achieve on one instance.
pub(crate) struct Attempt {
    /// The position of its stack.
    pub stack: usize,
    pub address: Str,
    pub goal: Goal,
    /// Those of the instance that it may change.
    pub attributes: Vec<Str>,
    /// The addresses of the instances that it adds.
    pub additions: Vec<Str>,
    pub choices: Vec<Choices>,
}

/// Judges the stacks at these positions as they are with the files.
pub(crate) type Trial<'a> = dyn Fn(Vec<EditedFile>, &[usize]) -> Vec<Snapshot> + Sync + 'a;

pub(crate) struct Search<'a> {
    pub files: &'a Files<'a>,
    pub attempts: &'a [Attempt],
    /// The name and the snapshot of each stack that an edit could bear on.
    pub before: &'a [(Str, Snapshot)],
    pub trial: &'a Trial<'a>,
}

type Chosen<'a> = (&'a Attempt, Vec<&'a Edit>);
type RuledOut<'a> = FxHashMap<&'a Edit, Obstacle>;

/// The edits that the attempts have chosen in one round.
struct Round<'a> {
    edits: Vec<&'a Edit>,
    /// By stack and address.
    attempts: FxHashMap<(usize, Str), Vec<Chosen<'a>>>,
    by_stack: FxHashMap<usize, Vec<Chosen<'a>>>,
    /// By the file and the offset of the literal, object or block that each changes.
    by_place: FxHashMap<(Arc<Path>, usize), Vec<&'a Edit>>,
}

impl Attempt {
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.choices.iter().flatten().map(|edit| &*edit.file)
    }

    fn chosen<'a>(&'a self, ruled_out: &RuledOut<'a>) -> Result<Vec<&'a Edit>, Obstacle> {
        let first = |choices: &'a Choices| {
            let obstacle =
                || choices.iter().find_map(|edit| ruled_out.get(edit).cloned()).unwrap_or(Obstacle::Computed);
            choices.iter().find(|edit| !ruled_out.contains_key(edit)).ok_or_else(obstacle)
        };
        self.choices.iter().map(first).collect()
    }

    fn is_achieved(&self, before: &Snapshot, after: &Snapshot) -> bool {
        let Some((old, new)) = before.values.get(&self.address).zip(after.values.get(&self.address)) else {
            return matches!(&self.goal, Goal::Mend(rule) if !before.values.contains_key(&self.address) && !self.has_finding(rule, after));
        };
        match &self.goal {
            Goal::Mend(rule) => !self.has_finding(rule, after),
            Goal::Adopt { .. } => changed_attributes(old, new).any(|name| self.attributes.contains(&name)),
        }
    }

    fn has_finding(&self, rule: &Str, snapshot: &Snapshot) -> bool {
        snapshot.findings.contains_key(&(self.address.clone(), rule.clone()))
    }
}

impl<'a> Round<'a> {
    fn new(attempts: &'a [Attempt], ruled_out: &RuledOut<'a>) -> Self {
        let mut round = Self {
            edits: Vec::new(),
            attempts: Default::default(),
            by_stack: Default::default(),
            by_place: Default::default(),
        };
        let mut seen = FxHashSet::default();
        for (attempt, edits) in attempts.iter().filter_map(|it| Some((it, it.chosen(ruled_out).ok()?))) {
            round.edits.extend(edits.iter().filter(|edit| seen.insert(**edit)));
            for address in std::iter::once(&attempt.address).chain(&attempt.additions) {
                round
                    .attempts
                    .entry((attempt.stack, address.clone()))
                    .or_default()
                    .push((attempt, edits.clone()));
            }
            round.by_stack.entry(attempt.stack).or_default().push((attempt, edits));
        }
        for edit in &round.edits {
            let offset = match &edit.change {
                Change::Replace { literal: range, .. }
                | Change::Insert { into: Container::Object(range), .. } => range.start,
                Change::Insert { into: Container::Block(start), .. }
                | Change::RemoveBlock { block: start } => *start,
                _ => continue,
            };
            round.by_place.entry((edit.file.clone(), offset)).or_default().push(edit);
        }
        round
    }

    fn on(&self, stack: usize, address: &Str) -> &[Chosen<'a>] {
        self.attempts.get(&(stack, address.clone())).map_or(&[], Vec::as_slice)
    }

    fn in_stack(&self, stack: usize) -> &[Chosen<'a>] {
        self.by_stack.get(&stack).map_or(&[], Vec::as_slice)
    }
}

impl<'a> Search<'a> {
    /// For each attempt, its edits or why it has none.
    pub(crate) fn run(&self) -> Vec<Result<Vec<Edit>, Obstacle>> {
        let all: Vec<usize> = (0..self.before.len()).collect();
        let (mut ruled_out, mut stacks) = (RuledOut::default(), all.clone());
        for number in 0.. {
            let round = Round::new(self.attempts, &ruled_out);
            if round.edits.is_empty() {
                break;
            }
            let after = (self.trial)(self.files.edited(round.edits.iter().copied()), &stacks);
            let blame = |(stack, after): (&usize, &Snapshot)| {
                self.blame(&round, *stack, after, number < CAREFUL_ROUNDS)
            };
            let blamed: Vec<Vec<(&Edit, Obstacle)>> = stacks.par_iter().zip(&after).map(blame).collect();
            let faulty: Vec<usize> =
                stacks.iter().zip(&blamed).filter(|(_, it)| !it.is_empty()).map(|(at, _)| *at).collect();
            blamed
                .into_iter()
                .flatten()
                .for_each(|(edit, obstacle)| _ = ruled_out.entry(edit).or_insert(obstacle));
            // Only a round on all stacks shows that nothing is wrong.
            stacks = match faulty.is_empty() {
                true if stacks.len() == all.len() => break,
                true => all.clone(),
                false => faulty,
            };
        }
        self.attempts.iter().map(|it| Ok(it.chosen(&ruled_out)?.into_iter().cloned().collect())).collect()
    }

    /// Empty only if the stack has no fault.
    fn blame(
        &self,
        round: &Round<'a>,
        stack: usize,
        after: &Snapshot,
        is_careful: bool,
    ) -> Vec<(&'a Edit, Obstacle)> {
        let before = &self.before[stack].1;
        let mut faults = before.differences(after);
        faults.retain(|fault| !is_meant(round, stack, fault));
        let mut blamed = Vec::new();
        // An error may have taken away what shows whether an attempt has worked.
        if !after.has_errors() || before.has_errors() {
            let missed =
                round.in_stack(stack).iter().filter(|(attempt, _)| !attempt.is_achieved(before, after));
            blamed.extend(missed.flat_map(|(_, edits)| edits).map(|edit| (*edit, Obstacle::NotEnough)));
            for fault in &faults {
                let evident = self.evident_cause(round, stack, fault);
                blamed.extend(evident.map(|edit| (edit, self.obstacle(round, stack, fault))));
            }
            // What an edit does elsewhere says more than that it was not enough.
            blamed.reverse();
        }
        match faults.first().filter(|_| blamed.is_empty()) {
            Some(fault) => {
                let obstacle = self.obstacle(round, stack, fault);
                self.bisect(round, stack, fault, is_careful)
                    .into_iter()
                    .map(|edit| (edit, obstacle.clone()))
                    .collect()
            }
            None => blamed,
        }
    }

    /// The one edit that is where the changed value was written, or that is made for the instance with a new finding.
    fn evident_cause(&self, round: &Round<'a>, stack: usize, fault: &Difference) -> Option<&'a Edit> {
        let suspects: Vec<&Edit> = match fault {
            Difference::Value(address, Some(name)) => {
                let values = self.before[stack].1.values.get(address)?;
                let mut spans = Vec::new();
                match values.get(name) {
                    Some(value) => origins(value, &mut spans),
                    None => spans.extend(values.origin()),
                }
                let at = |span: &Span| {
                    let file = self.files.get(span.file).ok()?.path.clone()?;
                    round.by_place.get(&(file, span.start as usize))
                };
                let is_about = |edit: &&Edit| match &edit.change {
                    Change::Insert { item, .. } if values.get(name).is_none() => item.name() == &**name,
                    _ => true,
                };
                spans.iter().filter_map(at).flatten().copied().filter(is_about).collect()
            }
            Difference::Finding(address, _) => {
                round.on(stack, address).iter().flat_map(|(_, edits)| edits).copied().collect()
            }
            _ => Vec::new(),
        };
        suspects.first().copied().filter(|first| suspects.iter().all(|it| it == first))
    }

    /// The first edit with which the fault appears. Those that were made for this stack are suspected first.
    fn bisect(&self, round: &Round<'a>, stack: usize, fault: &Difference, is_careful: bool) -> Vec<&'a Edit> {
        let shows = |edits: &[&Edit]| {
            let after = (self.trial)(self.files.edited(edits.iter().copied()), &[stack]);
            after.first().is_some_and(|after| self.before[stack].1.differences(after).contains(fault))
        };
        let mut seen = FxHashSet::default();
        let own: Vec<&Edit> = round
            .in_stack(stack)
            .iter()
            .flat_map(|(_, edits)| edits)
            .copied()
            .filter(|it| seen.insert(*it))
            .collect();
        let suspects = if !own.is_empty() && shows(&own) { own } else { round.edits.clone() };
        if !is_careful {
            return suspects;
        }
        let lengths: Vec<usize> = (1..suspects.len()).collect();
        suspects
            .get(lengths.partition_point(|length| !shows(&suspects[..*length])))
            .copied()
            .into_iter()
            .collect()
    }

    fn obstacle(&self, round: &Round<'a>, stack: usize, fault: &Difference) -> Obstacle {
        let name = &self.before[stack].0;
        let place = if &**name == "." { String::new() } else { format!(" in {name}") };
        let is_adopting = round
            .in_stack(stack)
            .iter()
            .any(|(it, _)| matches!(it.goal, Goal::Adopt { may_break_rules: false }));
        match fault {
            Difference::Value(address, Some(name)) => {
                Obstacle::ChangesOther(format!("{name} of {address}{place}"))
            }
            Difference::Value(address, None) => Obstacle::ChangesOther(format!("{address}{place}")),
            Difference::Finding(_, rule) if is_adopting => Obstacle::BreaksRule(rule.to_string()),
            Difference::Finding(address, rule) => Obstacle::BringsIn(format!("{rule} on {address}{place}")),
            Difference::Problem(level, code) => {
                Obstacle::BringsIn(format!("the {} {}{place}", level.name(), code.map_or("", Code::name)))
            }
        }
    }
}

fn is_meant(round: &Round<'_>, stack: usize, difference: &Difference) -> bool {
    match difference {
        Difference::Value(address, name) => round.on(stack, address).iter().any(|(it, _)| match name {
            Some(name) => it.address == *address && it.attributes.contains(name),
            None => it.additions.contains(address),
        }),
        Difference::Finding(..) => round
            .in_stack(stack)
            .first()
            .is_some_and(|(it, _)| matches!(it.goal, Goal::Adopt { may_break_rules: true })),
        Difference::Problem(..) => false,
    }
}
