//! The report for programs. Users store it, so a field's meaning never changes within a schema version.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Report;
use crate::model::{
    Drift, DriftedAttribute, Finding, Job, Level, Location, NextDeploy, Path, PlanSummary, Problem, Severity,
    Status, Str, Value,
};
use crate::verdict::Verdict;

const SCHEMA_VERSION: u32 = 1;

/// A list whose items are made one at a time, as they are written.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Document<'a, Findings> {
    schema_version: u32,
    command: Job,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a PlanSummary>,
    findings: Findings,
    problems: Vec<JsonProblem<'a>>,
    notes: &'a [String],
    summary: Summary,
}

#[derive(Serialize)]
struct Summary {
    stacks: usize,
    resources: usize,
    failures: usize,
    unknowns: usize,
    waived: usize,
    baselined: usize,
    blocking: usize,
    errors: usize,
    warnings: usize,
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    rule: &'a str,
    status: Status,
    severity: Severity,
    blocking: bool,
    message: &'a str,
    stack: &'a str,
    address: &'a str,
    location: Option<JsonLocation<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<JsonLocation<'a>>,
    fingerprint: String,
    keys: &'a [String],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiver: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<JsonDrift<'a>>,
}

#[derive(Serialize)]
struct JsonLocation<'a> {
    path: &'a str,
    line: usize,
}

#[derive(Serialize)]
struct JsonDrift<'a> {
    next_deploy: NextDeploy,
    attributes: Vec<JsonAttribute<'a>>,
    breaks: &'a [Str],
}

#[derive(Serialize)]
struct JsonAttribute<'a> {
    path: &'a Path,
    recorded: &'a Value,
    live: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    planned: Option<&'a Value>,
    /// Some of `planned` is null only because it is not known until apply.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    planned_unknown: bool,
    next_deploy: NextDeploy,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
}

#[derive(Serialize)]
pub struct JsonProblem<'a> {
    level: Level,
    message: &'a str,
    location: Option<JsonLocation<'a>>,
}

fn location(location: Option<&Location>) -> Option<JsonLocation<'_>> {
    location.map(|location| JsonLocation { path: &location.path, line: location.line })
}

pub fn problem(problem: &Problem) -> JsonProblem<'_> {
    JsonProblem {
        level: problem.level,
        message: &problem.message,
        location: location(problem.location.as_ref()),
    }
}

fn attribute(attribute: &DriftedAttribute) -> JsonAttribute<'_> {
    JsonAttribute {
        path: &attribute.path,
        recorded: &attribute.recorded,
        live: &attribute.live,
        planned: attribute.planned.as_ref(),
        planned_unknown: attribute.planned.as_ref().is_some_and(|planned| !planned.is_wholly_known()),
        next_deploy: attribute.next_deploy,
        reason: attribute.reason,
    }
}

fn drift(drift: &Drift) -> JsonDrift<'_> {
    JsonDrift {
        next_deploy: drift.next_deploy,
        attributes: drift.attributes.iter().map(attribute).collect(),
        breaks: &drift.breaks,
    }
}

fn finding(finding: &Finding) -> JsonFinding<'_> {
    JsonFinding {
        rule: &finding.rule.id,
        status: finding.status,
        severity: finding.severity,
        blocking: finding.blocking,
        message: &finding.message,
        stack: &finding.stack,
        address: &finding.address,
        location: location(finding.location.as_ref()),
        origin: location(finding.origin.as_ref()),
        fingerprint: finding.fingerprint(),
        keys: &finding.keys,
        causes: finding.causes.iter().map(ToString::to_string).collect(),
        waiver: finding.waiver.as_deref(),
        drift: finding.drift.as_ref().map(drift),
    }
}

pub fn write(report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
    let results = report.results;
    let document = Document {
        schema_version: SCHEMA_VERSION,
        command: report.job,
        verdict: report.verdict,
        plan: results.plan.as_ref(),
        findings: Streamed(|| results.findings.iter().map(finding)),
        problems: results.problems.iter().map(problem).collect(),
        notes: &results.notes,
        summary: Summary {
            stacks: results.stacks,
            resources: results.resources,
            failures: results.count(Status::Fail),
            unknowns: results.count(Status::Unknown),
            waived: results.count(Status::Waived),
            baselined: results.count(Status::Baselined),
            blocking: results.findings.iter().filter(|finding| finding.blocking).count(),
            errors: results.count_problems(Level::Error),
            warnings: results.count_problems(Level::Warning),
        },
    };
    write_pretty(&document, out)
}

pub fn write_pretty(document: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, document)?;
    writeln!(out)
}
