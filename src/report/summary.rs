//! The sentences that open and close a report for people.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::printable::counted;
use super::undecided::lacks_template;
use super::{Report, coverage};
use crate::model::{Cause, ChangeKind, CostEstimate, Diagnostic, Job, Level, PlanSummary, Results, Status};
use crate::verdict::Verdict;

const MAX_CAUSES: usize = 3;

pub(crate) fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "Passed",
        Verdict::Block => "Blocked",
        Verdict::Error => "Incomplete",
    }
}

pub(crate) fn plan(plan: &PlanSummary) -> String {
    let PlanSummary { add, change, replace, destroy, drifted, .. } = plan;
    let of = if matches!(&*plan.stack, "" | ".") { String::new() } else { format!(" of {}", plan.stack) };
    let cost = plan.cost.as_ref().map(cost).unwrap_or_default();
    format!(
        "Plan{of}: {add} to add, {change} to change, {replace} to replace, {destroy} to destroy; {drifted} drifted.{cost}"
    )
}

fn cost(CostEstimate { monthly, currency, unpriced }: &CostEstimate) -> String {
    let amount = format!("{monthly:.2} {currency}");
    match unpriced.len() {
        0 => format!(" It adds {} a month.", amount.trim_end()),
        _ => format!(" It adds at least {} a month; not priced: {}.", amount.trim_end(), unpriced.join(", ")),
    }
}

/// What a reviewer of a plan must not overlook, each with its verb, the gravest first.
pub(crate) fn notable_changes(plan: &PlanSummary) -> Vec<(&'static str, &str)> {
    let verbs = [
        (ChangeKind::Delete, "deletes"),
        (ChangeKind::Replace, "replaces"),
        (ChangeKind::Invoke, "invokes"),
        (ChangeKind::Forget, "forgets"),
        (ChangeKind::Import, "imports"),
    ];
    let of_kind = |(kind, verb)| {
        plan.changes.iter().filter(move |it| it.action == kind).map(move |it| (verb, &*it.address))
    };
    verbs.into_iter().flat_map(of_kind).collect()
}

/// For formats that have plain lines for them: each plan's counts, and then its notable changes.
pub(crate) fn plan_lines(results: &Results) -> Vec<String> {
    let lines = results.plans.iter().flat_map(|it| {
        let changes =
            notable_changes(it).into_iter().map(|(verb, address)| format!("The plan {verb} {address}"));
        std::iter::once(plan(it)).chain(changes)
    });
    lines.collect()
}

/// What the verdict means, for a reader who does not know the tool.
pub(crate) fn meaning(report: &Report<'_>) -> &'static str {
    let has_doubts = report.results.count(Status::Unknown) + report.results.problems.len() > 0;
    match (report.verdict, report.job) {
        (Verdict::Error, _) => "Some of the input could not be checked, so findings may be missing.",
        (Verdict::Pass, _) if has_doubts => "Nothing blocks, but not everything could be worked out.",
        (Verdict::Pass, Job::Gate) => "This plan may be deployed.",
        (Verdict::Block, Job::Gate) => "This plan must not be deployed.",
        (Verdict::Pass, _) if !coverage::sentences(report).is_empty() => "Nothing that was judged blocks.",
        (Verdict::Pass, _) => "Nothing blocks.",
        (Verdict::Block, _) if do_warnings_block(report) => "The warnings must be resolved.",
        (Verdict::Block, _) => "The blocking findings must be fixed or waived.",
    }
}

pub(crate) fn closing(report: &Report<'_>) -> String {
    format!("{}: {}", word(report.verdict), counts(report))
}

/// Atlantis reads a verdict from the text: a pass must not say "fail", and all else must count some "failures".
pub(crate) fn counts(report: &Report<'_>) -> String {
    let results = report.results;
    let blocking = |status| {
        results.findings.iter().filter(|finding| finding.blocking && finding.status == status).count()
    };
    let failures = results.count(Status::Fail);
    let undecided = blocking(Status::Unknown);
    let mut parts = vec![match (failures, report.verdict) {
        (0, _) if results.count(Status::Baselined) > 0 => "no new findings".to_owned(),
        (0, _) => "no findings".to_owned(),
        (_, Verdict::Pass) => format!("{} (none blocking)", counted(failures, "finding")),
        _ => format!("{} ({} blocking)", counted(failures, "failure"), blocking(Status::Fail)),
    }];
    parts.push(match undecided {
        0 => format!("{} unknown", results.count(Status::Unknown)),
        _ => format!("{} unknown ({undecided} blocking)", results.count(Status::Unknown)),
    });
    for (status, name) in [(Status::Waived, "waived"), (Status::Baselined, "baselined")] {
        let count = results.count(status);
        parts.extend((count > 0).then(|| format!("{count} {name}")));
    }
    let resolved = results.resolved.as_ref().map_or(0, Vec::len);
    parts.extend((resolved > 0).then(|| format!("{resolved} resolved")));
    parts.push(problem_counts(report));
    let scope = format!("{} of {}", counted(results.resources, "resource"), counted(results.stacks, "stack"));
    let obstacles = match report.verdict {
        Verdict::Block if do_warnings_block(report) => results.problems.len(),
        _ => undecided + results.count_problems(Level::Error),
    };
    match (failures, obstacles) {
        (0, 1..) => {
            format!("{} in {scope}. That counts as {}.", parts.join(", "), counted(obstacles, "failure"))
        }
        _ => format!("{} in {scope}.", parts.join(", ")),
    }
}

fn problem_counts(report: &Report<'_>) -> String {
    let (errors, warnings) = problems(report.results);
    let mut kinds = Vec::new();
    kinds.extend((!errors.is_empty()).then(|| counted(errors.len(), "error")));
    kinds.extend((!warnings.is_empty()).then(|| counted(warnings.len(), "warning")));
    kinds.extend(do_warnings_block(report).then(|| "blocking under --strict".to_owned()));
    let all = counted(report.results.problems.len(), "problem");
    if kinds.is_empty() { all } else { format!("{all} ({})", kinds.join(", ")) }
}

/// The errors and the warnings.
pub(crate) fn problems(results: &Results) -> (Vec<&Diagnostic>, Vec<&Diagnostic>) {
    results.problems.iter().partition(|problem| problem.level == Level::Error)
}

/// Whether the warnings are the only reason for the verdict.
pub(crate) fn do_warnings_block(report: &Report<'_>) -> bool {
    report.verdict == Verdict::Block && !report.results.findings.iter().any(|finding| finding.blocking)
}

/// Why results are unknown, and what else a reader should know of what was checked.
pub(crate) fn notes(results: &Results) -> Vec<String> {
    [unknown_causes(results), results.notes.clone()].concat()
}

/// The variables that would decide the most unknown results, and then the other main causes.
fn unknown_causes(results: &Results) -> Vec<String> {
    let mut counts: BTreeMap<&Cause, usize> = BTreeMap::new();
    // A note of its own explains what a plan lacks its template for.
    for finding in results
        .findings
        .iter()
        .filter(|it| it.status == Status::Unknown && !lacks_template(it) && !it.is_old())
    {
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
    variables.into_iter().take(MAX_CAUSES).chain(others.into_iter().take(MAX_CAUSES)).map(line).collect()
}
