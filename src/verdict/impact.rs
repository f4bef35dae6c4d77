//! How grave a finding is, and how it bears on a deploy. Nothing else sets either for drift or for a plan's objections.

use std::sync::Arc;

use crate::model::{Drift, Finding, GateImpact, Job, NextDeploy, RuleInfo, Severity};
use crate::rules::Family;
use crate::waiver::Context;

/// For a finding as its rule made it.
pub fn assess(finding: &mut Finding, job: Job, Context { config, rules, .. }: Context<'_>) {
    let configured = config.severity(&finding.rule.id);
    let severity_of =
        |id: &str| config.severity(id).or_else(|| Some(rules.catalogue.metadata(id)?.info.severity));
    let broken = finding.breaks.iter().filter_map(|id| severity_of(id));
    finding.severity = broken.fold(configured.unwrap_or_else(|| own_severity(finding)), Severity::max);
    if let Some(severity) = configured {
        finding.rule = Arc::new(RuleInfo { severity, ..RuleInfo::clone(&finding.rule) });
    }
    if job == Job::Gate {
        finding.reach = match &finding.drift {
            Some(drift) if is_destructive(drift) => GateImpact::Destructive,
            Some(_) => GateImpact::Background,
            None if rules.family(&finding.rule.id) == Some(Family::Plan) => GateImpact::Destructive,
            None => finding.reach,
        };
    }
}

/// Apart from the configuration, and from the rules that it breaks.
fn own_severity(finding: &Finding) -> Severity {
    match &finding.drift {
        Some(drift) if drift.next_deploy == NextDeploy::Replace => Severity::High,
        Some(drift) if drift.is_ignored => Severity::Low,
        _ => finding.severity,
    }
}

/// Putting back a deleted rule, alarm or access block is the cure, and no reason to stop.
fn is_destructive(drift: &Drift) -> bool {
    match drift.next_deploy {
        NextDeploy::Replace => true,
        NextDeploy::Recreate => !drift.is_restorable,
        NextDeploy::Revert | NextDeploy::Keep | NextDeploy::Unknown => false,
    }
}
