//! Drift, with the rules that it breaks.

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Gathered, Session, contained};
use crate::drift::{self, ResourceDrift, Since};
use crate::input::{InputFile, InputKind};
use crate::model::{
    Code, Diagnostic, Finding, Job, Level, Mode, Results, Stack, Stage, Str, ToolVersion, View, listed,
};
use crate::plan;
use crate::policy::{self, Regression};

pub enum DriftInput {
    Plan(PathBuf),
    States { recorded: PathBuf, live: PathBuf },
}

/// Where a stack's live values come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// One made with `-refresh=false` looks like one with no drift.
    SavedPlan,
    States,
    /// One state, which serves only to compare with an inventory.
    State,
    Refresh,
}

/// The drift of one stack.
pub(super) struct Drifted {
    /// One for each drifted resource, in their order.
    pub findings: Vec<Finding>,
    /// The failures that it brought in, under their own rules.
    pub regressions: Vec<Finding>,
    pub problems: Vec<Diagnostic>,
}

impl Session {
    pub fn read_for_drift(&self, inputs: &[DriftInput]) -> Gathered {
        let parts: Vec<Gathered> =
            inputs.par_iter().with_max_len(1).map(|input| self.read_one(input)).collect();
        parts.into_iter().collect()
    }

    fn read_one(&self, input: &DriftInput) -> Gathered {
        let (DriftInput::Plan(path) | DriftInput::States { recorded: path, .. }) = input;
        contained(&path.to_string_lossy(), || {
            if InputKind::of_path(&self.project.fs, path) == InputKind::Folder {
                let message =
                    format!("{} is a folder; give a plan, or --refresh to make one", path.display());
                return Err(Diagnostic::error(Code::UnsuitableInput, message, None));
            }
            let file = InputFile::read(&self.project, path)?;
            let name = file.name.clone();
            Ok(match input {
                DriftInput::States { live, .. } => {
                    let stack = file.load_with_live(
                        InputFile::read(&self.project, live)?,
                        &self.project,
                        &self.options,
                    )?;
                    Gathered::stack(stack, Source::States)
                }
                DriftInput::Plan(_) => match file.into_stack(&self.project, &self.options)? {
                    (stack, InputKind::State) if !self.inventories.is_empty() => {
                        Gathered::stack(stack, Source::State)
                    }
                    (_, InputKind::State) => {
                        let message = format!(
                            "{name} is a state, and one alone shows no drift; give a plan, or --state and --live"
                        );
                        return Err(Diagnostic::error(Code::UnsuitableInput, message, None));
                    }
                    (_, kind @ (InputKind::Package | InputKind::AosTemplate)) => {
                        let message = format!("{name} is {}, not a plan", kind.described());
                        return Err(Diagnostic::error(Code::UnsuitableInput, message, None));
                    }
                    (stack, _) => Gathered::stack(stack, Source::SavedPlan),
                },
            })
        })
    }

    /// Explains the drift of all the stacks together, since one may manage a part of another's object.
    pub fn explain_drift(&self, read: Gathered) -> Results {
        if let Some((stack, _)) = read.stacks.first() {
            self.first_stack.get_or_init(|| stack.name.clone());
        }
        let mut drifts = Vec::new();
        let crashed = contained("the drift", || {
            drifts = drift::detect(&read.all_stacks(), &self.tables, Since::Ever);
            Ok(Results::default())
        });
        let unmanaged = self.find_unmanaged(&read.all_stacks(), &read.results, &drifts);
        let Gathered { mut results, stacks, .. } = read;
        results.absorb(crashed);
        results.absorb(unmanaged);
        let parts = stacks.into_par_iter().zip(drifts).with_max_len(1).map(|((stack, source), drifts)| {
            contained(&stack.name.clone(), || Ok(self.explain_stack(stack, source, &drifts)))
        });
        std::iter::once(results).chain(parts.collect::<Vec<Results>>()).collect()
    }

    fn explain_stack(&self, mut stack: Stack, source: Source, drifts: &[ResourceDrift]) -> Results {
        // So that a grant which nothing manages still breaks its rule once the state has recorded it.
        for drift in drifts.iter().filter(|drift| drift.managed.is_some()) {
            stack.resources[drift.position].recorded = drift.managed.clone();
        }
        let Drifted { findings, regressions, problems } = self.drifted(&stack, drifts);
        let mut results = Results { findings, problems, notes: unchecked(&stack), ..Results::default() };
        results.notes.extend(needs_template(&drift::unchecked_grants(&stack, &self.tables)));
        if let Some(problem) = drift_not_recorded(&stack, Level::Error) {
            results.problems.push(problem);
        } else {
            results.notes.extend(drifts.is_empty().then(|| no_drift(&stack, source)));
            if stack.stage == Stage::Plan && has_state(&stack) {
                self.explain_changes(&mut stack, source, drifts, &mut results);
            }
        }
        results.findings.extend(regressions.into_iter().map(|finding| Finding {
            message: format!("{} (live, because of drift)", finding.message),
            ..finding
        }));
        self.finish(Job::Drift, stack, drifts, results)
    }

    /// Adds what the plan destroys because of drift, and what it changes for no such reason.
    /// The results start with the findings of `drifts`.
    fn explain_changes(
        &self,
        stack: &mut Stack,
        source: Source,
        drifts: &[ResourceDrift],
        results: &mut Results,
    ) {
        let sources = &self.project.sources;
        let changes = drift::planned_changes(stack, drifts, &self.tables);
        for (replaced, origin) in changes.replaced {
            let Some(mut finding) =
                plan::destruction(stack, &stack.resources[replaced], sources, &self.tables)
            else {
                continue;
            };
            finding.message += &format!(" The drift of {} leads to that.", stack.resources[origin].address);
            let cause = drifts.binary_search_by_key(&origin, |drift| drift.position).ok();
            if let Some(drift) = cause.and_then(|at| results.findings.get_mut(at)?.drift.as_mut()) {
                drift.destroys.push(finding.address.clone());
            }
            results.findings.push(finding);
        }
        let is_unapplied = source == Source::Refresh;
        let each = changes
            .pending
            .iter()
            .map(|(at, paths)| drift::pending_finding(stack, *at, paths, is_unapplied, sources));
        let mut pending: Vec<Finding> = each.collect();
        if is_unapplied {
            drift::plan_mirrors(stack, &self.tables);
            let positions: Vec<usize> = changes.pending.into_keys().collect();
            let (_, problems) = self.mark_broken_rules(stack, View::Planned, &positions, &mut pending);
            results.problems.extend(problems);
        }
        results.findings.append(&mut pending);
    }

    pub(super) fn drifted(&self, stack: &Stack, drifts: &[ResourceDrift]) -> Drifted {
        let each = drifts.par_iter().map(|drift| drift.finding(stack, &self.tables, &self.project.sources));
        let mut findings: Vec<Finding> = each.collect();
        let positions: Vec<usize> = drifts.iter().map(|drift| drift.position).collect();
        let (regressions, problems) =
            self.mark_broken_rules(stack, View::Recorded, &positions, &mut findings);
        Drifted { findings, regressions, problems }
    }

    /// Gives the failures that the live view has and `other` lacks, and names their rules in the findings of the
    /// resources that cause them. `positions` says which resource each finding is for.
    fn mark_broken_rules(
        &self,
        stack: &Stack,
        other: View,
        positions: &[usize],
        findings: &mut [Finding],
    ) -> (Vec<Finding>, Vec<Diagnostic>) {
        let changed: FxHashSet<_> = positions.iter().copied().map(policy::StackPosition).collect();
        let (regressions, problems) =
            policy::live_regressions(&self.rules.catalogue, stack, other, &changed, &self.project.sources);
        let mut by_position: FxHashMap<usize, &mut Finding> =
            positions.iter().copied().zip(findings).collect();
        for Regression { finding: broken, culprits } in &regressions {
            for culprit in culprits {
                if let Some(finding) = by_position.get_mut(&culprit.0)
                    && let Err(place) = finding.breaks.binary_search(&broken.rule.id)
                {
                    finding.breaks.insert(place, broken.rule.id.clone());
                }
            }
        }
        (regressions.into_iter().map(|regression| regression.finding).collect(), problems)
    }
}

fn needs_template(grants: &[String]) -> Option<String> {
    let named = listed(grants);
    (!grants.is_empty()).then(|| {
        format!(
            "not checked for grants that nothing manages, which needs the template (--template DIR): {named}"
        )
    })
}

fn no_drift(stack: &Stack, source: Source) -> String {
    let words = match source {
        _ if !has_state(stack) => "there is no state yet, so nothing was checked",
        Source::SavedPlan => "no drift recorded in this plan",
        Source::States => "the two states show no drift",
        Source::State => "a state alone shows no drift, so it was only compared with the inventory",
        Source::Refresh => "no drift found",
    };
    if &*stack.name == "." { words.to_owned() } else { format!("{}: {words}", stack.name) }
}

/// A plan that cannot show drift must not read as one that found none.
pub(super) fn drift_not_recorded(stack: &Stack, level: Level) -> Option<Diagnostic> {
    let message = format!(
        "stack {}: Terraform {} records no drift in its plans, so drift was not checked; plan with {} or later",
        stack.name,
        stack.too_old_for_drift()?,
        ToolVersion::FIRST_TO_RECORD_DRIFT
    );
    Some(Diagnostic::new(Code::DriftNotRecorded, level, message, None))
}

pub(super) fn has_state(stack: &Stack) -> bool {
    stack
        .resources
        .iter()
        .any(|resource| resource.address.mode == Mode::Managed && resource.recorded.is_some())
}

pub(super) fn unchecked(stack: &Stack) -> Vec<String> {
    let note = |(type_name, attributes): (Str, Vec<&str>)| {
        format!(
            "not checked for drift, since the provider never reads them back: {} of {type_name}",
            attributes.join(", ")
        )
    };
    drift::unchecked(stack).into_iter().map(note).collect()
}
