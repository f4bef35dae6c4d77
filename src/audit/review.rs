//! Applies the configuration's severities and the waivers to the findings of one stack.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Audit;
use crate::drift;
use crate::model::{Finding, NextDeploy, Path, Reach, Results, RuleInfo, Severity, Stack, Str};
use crate::verdict::{Context, trace_moves};

/// Drifted attributes that are waived, with the reasons.
type Waived = Vec<(Path, String)>;

impl Audit {
    pub fn context(&self) -> Context<'_> {
        let (config, catalogue, sources) = (&self.config, &self.catalogue, &self.project.sources);
        Context { config, catalogue, sources, trusted: self.trusted.as_ref() }
    }

    pub(super) fn review(&self, stack: &Stack, results: &mut Results) {
        // The catalogue has left out the Rego rules that are off, unless a flag asks for them.
        let is_in_rego = |id: &str| self.catalogue.known_ids().any(|known| known == id);
        results.findings.retain(|it| !self.config.is_off(&it.rule.id) || is_in_rego(&it.rule.id));
        let mut restated = self.waivers.of_stack(stack, self.context()).apply(results);
        let mut graded: FxHashMap<Str, Arc<RuleInfo>> = FxHashMap::default();
        for (at, finding) in results.findings.iter_mut().enumerate() {
            let rules = finding.drift.iter().flat_map(|drift| drift.breaks.iter().chain([&finding.rule.id]));
            if rules.into_iter().any(|id| self.config.severity(id).is_some()) {
                restated.entry(at).or_default();
            }
            self.grade(finding, &mut graded);
        }
        self.restate_drift(stack, &mut results.findings, &restated, &mut graded);
        trace_moves(stack, &mut results.findings);
    }

    fn grade(&self, finding: &mut Finding, graded: &mut FxHashMap<Str, Arc<RuleInfo>>) {
        if let Some(severity) = self.config.severity(&finding.rule.id) {
            let regraded = || Arc::new(RuleInfo { severity, ..RuleInfo::clone(&finding.rule) });
            finding.rule = graded.entry(finding.rule.id.clone()).or_insert_with(regraded).clone();
            finding.severity = severity;
        }
    }

    /// Judges drift again without its waived attributes, and with the configured severities of what it breaks.
    fn restate_drift(
        &self,
        stack: &Stack,
        findings: &mut [Finding],
        restated: &FxHashMap<usize, Waived>,
        graded: &mut FxHashMap<Str, Arc<RuleInfo>>,
    ) {
        if restated.is_empty() {
            return;
        }
        let positions: FxHashMap<Str, usize> =
            restated.keys().map(|at| (findings[*at].address.clone(), *at)).collect();
        let paths = |(address, at)| restated[at].iter().map(move |(path, _)| (address, path));
        let waived: FxHashSet<(&Str, &Path)> = positions.iter().flat_map(paths).collect();
        let is_waived = |address: &Str, path: &Path| waived.contains(&(address, path));
        for mut new in drift::detect_without(stack, &self.project.sources, &self.tables, &is_waived) {
            let Some(at) = positions.get(&new.address) else { continue };
            let old = &mut findings[*at];
            self.grade(&mut new, graded);
            if let (Some(drift), Some(before)) = (&mut new.drift, old.drift.take()) {
                let broken = before.breaks.iter().filter_map(|id| self.severity_of(id));
                new.severity = broken.fold(new.severity, Severity::max);
                drift.breaks = before.breaks;
                let destroys = matches!(drift.next_deploy, NextDeploy::Recreate | NextDeploy::Replace);
                new.reach =
                    if old.reach == Reach::Destructive && !destroys { Reach::Background } else { old.reach };
            }
            for (path, reason) in &restated[at] {
                new.message += &format!(" The change to {path} is waived: {}.", reason.trim_end_matches('.'));
            }
            *old =
                Finding { status: old.status, underlying: old.underlying, waiver: old.waiver.take(), ..new };
        }
    }

    fn severity_of(&self, rule: &str) -> Option<Severity> {
        self.config.severity(rule).or_else(|| Some(self.catalogue.metadata(rule)?.info.severity))
    }
}
