//! May this plan be deployed?

use std::cell::LazyCell;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::drift::{Drifted, drift_not_recorded, unchecked};
use super::{Session, Task, contained};
use crate::drift::{self, Since};
use crate::input::{InputFile, InputKind};
use crate::model::{
    Code, CostEstimate, Diagnostic, GateImpact, Job, Level, PlanSummary, Results, Stack, View, limits,
};
use crate::plan::Grants;
use crate::rfs::input::{estimate, saved_prices};
use crate::rfs::replies::Prices;
use crate::{plan, policy};

impl Session {
    pub fn gate(&self, plan: &Path) -> Results {
        contained(&plan.to_string_lossy(), || {
            let file = InputFile::read(&self.project, plan)?;
            let (loaded, sha256) = rayon::join(|| file.load(&self.project, &self.options), || file.sha256());
            let name = file.name.clone();
            drop(file);
            let refusal = match loaded? {
                (stack, InputKind::Plan) => return Ok(self.gate_stack(stack, sha256, None)),
                (_, InputKind::RefreshOnlyPlan) => {
                    "is a refresh-only plan, which does not say what a deploy would do".to_owned()
                }
                (_, kind) => format!("is {}, not a plan", kind.described()),
            };
            Err(Diagnostic::error(Code::UnsuitableInput, format!("{name} {refusal}"), None))
        })
    }

    /// A saved estimate wins over the service's.
    fn cost_of(&self, stack: &Stack, fetched: Option<Prices>) -> Result<Option<CostEstimate>, Diagnostic> {
        let Task::Gate { prices: Some(path), .. } = &self.task else {
            return Ok(fetched.map(|prices| estimate(&prices, stack)));
        };
        let prices =
            saved_prices(&self.project.fs.read_text(path, limits::REPLY_BYTES)?).ok_or_else(|| {
                let message =
                    format!("--prices {} is not a reply of EstimateExecutionPlanPrice", path.display());
                Diagnostic::error(Code::UnsuitableInput, message, None)
            })?;
        Ok(Some(estimate(&prices, stack)))
    }

    pub(super) fn gate_stack(&self, mut stack: Stack, sha256: String, prices: Option<Prices>) -> Results {
        drift::plan_mirrors(&mut stack, &self.tables);
        let sources = &self.project.sources;
        let judge_resources = || {
            let mut judged = policy::judge(&self.rules.catalogue, &stack, sources);
            let blamed = policy::blame_plan(&self.rules.catalogue, &stack, &mut judged, sources);
            (judged, blamed)
        };
        let judge_plan = || {
            let drifts = drift::detect(&[&stack], &self.tables, Since::LastRecorded).concat();
            let max_deletions = self.config.max_deletions.unwrap_or(plan::MAX_DELETIONS);
            (
                self.drifted(&stack, &drifts),
                drifts,
                plan::objections(&stack, sources, &self.tables, max_deletions),
            )
        };
        let (mut results, ((judged, blamed), (drifted, drifts, mut findings))) =
            rayon::join(|| self.judge_document(&stack), || rayon::join(judge_resources, judge_plan));

        let Drifted { findings: drift_findings, regressions, problems } = drifted;
        let from_drift: FxHashMap<_, _> =
            regressions.iter().map(|it| ((&it.rule.id, &it.address), it)).collect();
        findings.extend(drift_findings);
        let planned_grants = LazyCell::new(|| Grants::new(&stack, View::Planned));
        let live_grants = LazyCell::new(|| Grants::new(&stack, View::Live));
        for (policy::Judgement { mut finding, resource, .. }, is_blamed) in
            judged.judgements.into_iter().zip(blamed)
        {
            let resource = &stack.resources[resource.0];
            let grant =
                resource.live.is_some().then(|| planned_grants.new_grant(resource, &live_grants)).flatten();
            finding.is_relinked = grant.is_some() || plan::changes_owner(resource);
            match from_drift.get(&(&finding.rule.id, &finding.address)) {
                Some(live) => finding.has_worsened |= live.has_worsened,
                None if is_blamed => {}
                None if let Some(grant) = grant => {
                    finding.message += &format!("; the plan grants it through {grant}");
                }
                None => finding.reach = GateImpact::Background,
            }
            findings.push(finding);
        }
        results.problems.extend(drift_not_recorded(&stack, Level::Warning));
        let cost =
            self.cost_of(&stack, prices).map_err(|problem| results.problems.push(problem)).ok().flatten();
        match self.config.max_monthly_cost {
            Some(budget) if stack.is_of_rfs || cost.is_some() => {
                findings.extend(plan::over_budget(&stack, cost.as_ref(), budget));
            }
            Some(_) => {
                results.notes.push("max_monthly_cost was not checked, since only RFS prices a plan".into())
            }
            None => {}
        }
        results.absorb(Results {
            findings,
            problems: [judged.problems, problems].concat(),
            notes: unchecked(&stack),
            plans: vec![PlanSummary { cost, ..plan::summary(&stack, sha256, drifts.len()) }],
            ..Results::default()
        });
        self.finish(Job::Gate, stack, &drifts, results)
    }
}
