//! Drift, with the rules that it breaks.

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Audit, contained};
use crate::input::{DocumentKind, InputFile};
use crate::model::{Finding, Level, Mode, Problem, Results, Stack, Str, ToolVersion};
use crate::{drift, policy};

pub enum DriftInput {
    Plan(PathBuf),
    States { recorded: PathBuf, live: PathBuf },
}

/// The drift of one stack.
pub(super) struct Drifted {
    pub findings: Vec<Finding>,
    /// The failures that it brought in, under their own rules.
    pub breaches: Vec<Finding>,
    pub problems: Vec<Problem>,
}

impl Audit {
    pub fn drift(&self, inputs: &[DriftInput]) -> Results {
        let parts: Vec<Results> =
            inputs.par_iter().with_max_len(1).map(|input| self.drift_of(input)).collect();
        parts.into_iter().collect()
    }

    fn drift_of(&self, input: &DriftInput) -> Results {
        let (DriftInput::Plan(path) | DriftInput::States { recorded: path, .. }) = input;
        contained(&path.to_string_lossy(), || {
            if path.is_dir() {
                let message =
                    format!("{} is a folder; give a plan, or --refresh to make one", path.display());
                return Err(Problem::error(message, None));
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
                    self.drift_in_stack(stack, "the two states show no drift")
                }
                DriftInput::Plan(_) => match file.into_stack(&self.project, &self.options)? {
                    (_, DocumentKind::State) => {
                        let message = format!(
                            "{name} is a state, and one alone shows no drift; give a plan, or --state and --live"
                        );
                        return Err(Problem::error(message, None));
                    }
                    (_, DocumentKind::Package) => {
                        return Err(Problem::error(format!("{name} is a package, not a plan"), None));
                    }
                    (_, DocumentKind::AosTemplate) => {
                        return Err(Problem::error(format!("{name} is an AOS template, not a plan"), None));
                    }
                    // A plan made with -refresh=false looks just the same.
                    (stack, _) => self.drift_in_stack(stack, "no drift recorded in this plan"),
                },
            })
        })
    }

    pub(super) fn drift_in_stack(&self, stack: Stack, if_none: &str) -> Results {
        let Drifted { mut findings, breaches, mut problems } = self.drifted(&stack);
        let mut notes = unchecked(&stack);
        if let Some(problem) = drift_not_recorded(&stack, Level::Error) {
            problems.push(problem);
        } else if findings.is_empty() {
            let if_none =
                if has_state(&stack) { if_none } else { "there is no state yet, so nothing was checked" };
            notes.push(if &*stack.name == "." {
                if_none.to_owned()
            } else {
                format!("{}: {if_none}", stack.name)
            });
        }
        findings.extend(breaches);
        self.finish(stack, Results { findings, problems, notes, ..Results::default() })
    }

    pub(super) fn drifted(&self, stack: &Stack) -> Drifted {
        let mut findings = drift::detect(stack, &self.project.sources, &self.tables);
        let by_address: FxHashMap<Str, usize> =
            findings.iter().map(|finding| finding.address.clone()).zip(0..).collect();
        let has_drifted = |at: &usize| {
            stack.resources[*at].deposed.is_none()
                && by_address.contains_key(stack.resources[*at].address.text())
        };
        let positions: FxHashSet<usize> = (0..stack.resources.len()).filter(has_drifted).collect();
        let (mut breaches, problems) =
            policy::breaches(&self.catalogue, stack, &positions, &self.project.sources);
        for breach in &mut breaches {
            breach.finding.message += " (live, because of drift)";
            for at in breach
                .culprits
                .iter()
                .filter_map(|culprit| by_address.get(stack.resources[*culprit].address.text()))
            {
                let finding = &mut findings[*at];
                finding.severity = finding.severity.max(breach.finding.severity);
                if let Some(drift) = &mut finding.drift
                    && let Err(place) = drift.breaks.binary_search(&breach.finding.rule.id)
                {
                    drift.breaks.insert(place, breach.finding.rule.id.clone());
                }
            }
        }
        Drifted { findings, breaches: breaches.into_iter().map(|breach| breach.finding).collect(), problems }
    }
}

/// A plan that cannot show drift must not read as one that found none.
pub(super) fn drift_not_recorded(stack: &Stack, level: Level) -> Option<Problem> {
    let message = format!(
        "stack {}: Terraform {} records no drift in its plans, so drift was not checked; plan with {} or later",
        stack.name,
        stack.too_old_for_drift()?,
        ToolVersion::FIRST_TO_RECORD_DRIFT
    );
    Some(Problem { level, message, location: None })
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
