//! May this plan be deployed?

use std::path::Path;

use rustc_hash::FxHashSet;

use super::drift::{Drifted, drift_not_recorded, unchecked};
use super::{Audit, contained};
use crate::input::{DocumentKind, InputFile};
use crate::model::{Action, Level, Mode, NextDeploy, PlanSummary, Problem, Reach, Results, Stack};
use crate::{drift, policy};

impl Audit {
    pub fn gate(&self, plan: &Path) -> Results {
        contained(&plan.to_string_lossy(), || {
            let file = InputFile::read(&self.project, plan)?;
            let (loaded, sha256) = rayon::join(|| file.load(&self.project, &self.options), || file.sha256());
            let name = file.name.clone();
            drop(file);
            let refusal = match loaded? {
                (stack, DocumentKind::Plan) => return Ok(self.gate_stack(stack, sha256)),
                (_, DocumentKind::RefreshOnlyPlan) => {
                    "is a refresh-only plan, which does not say what a deploy would do"
                }
                (_, DocumentKind::State) => "is a state, not a plan",
                (_, DocumentKind::Package) => "is a package, not a plan",
                (_, DocumentKind::AosTemplate) => "is an AOS template, not a plan",
            };
            Err(Problem::error(format!("{name} {refusal}"), None))
        })
    }

    pub(super) fn gate_stack(&self, stack: Stack, sha256: String) -> Results {
        let sources = &self.project.sources;
        let by_resource =
            || rayon::join(|| policy::judge(&self.catalogue, &stack, sources), || self.drifted(&stack));
        let (mut results, (judged, drifted)) = rayon::join(|| self.judge_document(&stack), by_resource);
        let Drifted { findings: mut drift, breaches, problems } = drifted;
        let brought_in: FxHashSet<_> =
            breaches.iter().map(|breach| (&breach.rule.id, &breach.address)).collect();
        let mut findings = drift::destroyed_data(&stack, sources, &self.tables);
        findings.iter_mut().for_each(|finding| finding.reach = Reach::Destructive);
        for finding in &mut drift {
            let destroys = finding
                .drift
                .as_ref()
                .is_some_and(|drift| matches!(drift.next_deploy, NextDeploy::Recreate | NextDeploy::Replace));
            finding.reach = if destroys { Reach::Destructive } else { Reach::Background };
        }
        let plan = Some(summary(&stack, sha256, drift.len()));
        findings.append(&mut drift);
        for policy::Judgement { mut finding, resource, .. } in judged.judgements {
            let is_touched = matches!(
                stack.resources[resource].action(),
                Some(Action::Create | Action::Update | Action::Replace | Action::ForgetAndCreate)
            );
            // Old debt must not stop a hotfix.
            if !is_touched && !brought_in.contains(&(&finding.rule.id, &finding.address)) {
                finding.reach = Reach::Background;
            }
            findings.push(finding);
        }
        results.problems.extend(drift_not_recorded(&stack, Level::Warning));
        let (problems, notes) = ([judged.problems, problems].concat(), unchecked(&stack));
        results.absorb(Results { findings, problems, notes, plan, ..Results::default() });
        self.finish(stack, results)
    }
}

fn summary(stack: &Stack, sha256: String, drifted: usize) -> PlanSummary {
    let mut summary = PlanSummary { sha256, drifted, ..PlanSummary::default() };
    for resource in stack.resources.iter().filter(|resource| resource.address.mode == Mode::Managed) {
        match resource.action() {
            Some(Action::Create | Action::ForgetAndCreate) => summary.add += 1,
            Some(Action::Update) => summary.change += 1,
            Some(Action::Replace) => summary.replace += 1,
            Some(Action::Delete) => summary.destroy += 1,
            _ => {}
        }
    }
    summary
}
