//! The sentences that open and close a report for people.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Report;
use super::printable::counted;
use crate::model::{Cause, Level, PlanSummary, Results, Status};
use crate::verdict::Verdict;

const MOST_CAUSES: usize = 3;

pub fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "Passed",
        Verdict::Block => "Blocked",
        Verdict::Error => "Incomplete",
    }
}

pub fn plan(plan: &PlanSummary) -> String {
    let PlanSummary { add, change, replace, destroy, drifted, .. } = plan;
    format!(
        "Plan: {add} to add, {change} to change, {replace} to replace, {destroy} to destroy; {drifted} drifted."
    )
}

/// Atlantis reads a verdict from the text: "N failures" must be there when blocked, and no "fail" when not.
pub fn counts(report: &Report<'_>) -> String {
    let results = report.results;
    let (failures, blocking) =
        (results.count(Status::Fail), results.findings.iter().filter(|finding| finding.blocking).count());
    let (errors, warnings) = (results.count_problems(Level::Error), results.count_problems(Level::Warning));
    let is_failure_blocking =
        results.findings.iter().any(|finding| finding.blocking && finding.status == Status::Fail);
    let mut parts = vec![match report.verdict {
        Verdict::Pass if failures == 0 && results.count(Status::Baselined) > 0 => {
            "no new findings".to_owned()
        }
        Verdict::Pass if failures == 0 => "no findings".to_owned(),
        Verdict::Pass => format!("{}, none blocking", counted(failures, "finding")),
        Verdict::Block if !is_failure_blocking => {
            let undecided = counted(blocking.max(1), "failure");
            format!(
                "{undecided} to decide (what is not known blocks here), {}",
                counted(failures, "other finding")
            )
        }
        _ => format!("{} ({blocking} blocking)", counted(failures, "failure")),
    }];
    parts.push(format!("{} unknown", results.count(Status::Unknown)));
    for (status, name) in [(Status::Waived, "waived"), (Status::Baselined, "baselined")] {
        let count = results.count(status);
        parts.extend((count > 0).then(|| format!("{count} {name}")));
    }
    parts.push(match errors + warnings {
        0 => "0 problems".to_owned(),
        all => format!(
            "{} ({}, {})",
            counted(all, "problem"),
            counted(errors, "error"),
            counted(warnings, "warning")
        ),
    });
    format!(
        "{} in {} of {}.",
        parts.join(", "),
        counted(results.resources, "resource"),
        counted(results.stacks, "stack")
    )
}

/// The variables that would decide the most unknown results, and then the other main causes.
pub fn unknown_causes(results: &Results) -> Vec<String> {
    let mut counts: BTreeMap<&Cause, usize> = BTreeMap::new();
    for finding in results.findings.iter().filter(|finding| finding.status == Status::Unknown) {
        finding.causes.iter().for_each(|cause| *counts.entry(cause).or_default() += 1);
    }
    let mut counts: Vec<(&Cause, usize)> = counts.into_iter().collect();
    counts.sort_by_cached_key(|(cause, count)| (Reverse(*count), cause.to_string()));
    let (variables, others): (Vec<_>, Vec<_>) =
        counts.into_iter().partition(|(cause, _)| matches!(cause, Cause::Variable(_)));
    let line = |(cause, count): (&Cause, usize)| match cause {
        Cause::Variable(name) => {
            format!("set var.{name} (--var or --var-file) to decide {}", counted(count, "unknown result"))
        }
        other => format!("{}: {other}", counted(count, "unknown result")),
    };
    variables.into_iter().take(MOST_CAUSES).chain(others.into_iter().take(MOST_CAUSES)).map(line).collect()
}
