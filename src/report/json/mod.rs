//! The report for programs, which `docs/report.schema.json` describes. It holds all that the other formats need.

mod document;
mod layout;
mod read;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use self::document::*;
pub(crate) use self::document::{JsonProblem, PlanCounts};
pub use self::read::read;
use super::Report;
use crate::model::{
    AttrPath, Diagnostic, Drift, DriftedAttribute, Finding, Level, Location, RuleInfo, Shard, Status, Step,
    Str, Value, WaiverTerms,
};

/// A list whose items are made one at a time, as they are written.
pub(crate) struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

fn small(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

fn location(location: Option<&Location>) -> Option<JsonLocation<'_>> {
    location.map(|location| JsonLocation { path: Cow::Borrowed(&location.path), line: small(location.line) })
}

fn source(location: Option<&Location>) -> Option<JsonSource<'_>> {
    let Location { columns, excerpt, .. } = location.filter(|location| location.is_exact())?;
    Some(JsonSource {
        columns: [columns.start, columns.end].map(small),
        text: excerpt.as_ref().map(|excerpt| Cow::Borrowed(&*excerpt.text)),
        marked: excerpt.as_ref().map(|excerpt| [excerpt.marked.start, excerpt.marked.end]),
    })
}

pub(crate) fn problem(problem: &Diagnostic) -> JsonProblem<'_> {
    JsonProblem {
        level: problem.level,
        code: problem.code.map(|code| code.name().into()),
        baselined: problem.is_old,
        message: Cow::Borrowed(&problem.message),
        location: location(problem.location.as_ref()),
        source: source(problem.location.as_ref()),
    }
}

fn unknown_paths(value: &Value, path: &mut Vec<Step>, found: &mut Vec<AttrPath>) {
    if value.is_unknown() {
        found.push(AttrPath(path.clone()));
    }
    for (step, child) in value.steps().filter(|(_, child)| !child.is_wholly_known()) {
        path.push(step);
        unknown_paths(child, path, found);
        path.pop();
    }
}

fn attribute(attribute: &DriftedAttribute) -> JsonAttribute<'_> {
    let mut unknown = Vec::new();
    attribute.planned.iter().for_each(|planned| unknown_paths(planned, &mut Vec::new(), &mut unknown));
    JsonAttribute {
        path: Cow::Borrowed(&attribute.path),
        recorded: attribute.recorded.clone(),
        live: attribute.live.clone(),
        planned: attribute.planned.clone(),
        planned_unknown: !unknown.is_empty(),
        planned_unknown_paths: unknown,
        next_deploy: Some(attribute.next_deploy),
        reason: attribute.reason.clone(),
        by_element: attribute.by_element,
        location: location(attribute.location.as_ref()),
        source: source(attribute.location.as_ref()),
    }
}

fn drift<'a>(drift: &'a Drift, breaks: &'a [Str]) -> JsonDrift<'a> {
    JsonDrift {
        next_deploy: drift.next_deploy,
        attributes: drift.attributes.iter().map(attribute).collect(),
        breaks: Cow::Borrowed(breaks),
        id: drift.id.as_deref().map(Cow::Borrowed),
        destroys: Cow::Borrowed(&drift.destroys),
    }
}

fn finding(finding: &Finding) -> JsonFinding<'_> {
    JsonFinding {
        rule: Cow::Borrowed(&finding.rule.id),
        status: finding.status,
        underlying: finding.underlying,
        severity: finding.severity,
        blocking: finding.blocking,
        could_block: finding.could_block,
        baseline_state: finding.baseline_state,
        reach: finding.reach,
        message: Cow::Borrowed(&finding.message),
        stack: Cow::Borrowed(&finding.stack),
        address: Cow::Borrowed(&finding.address),
        moved_from: Cow::Borrowed(&finding.moved_from),
        location: location(finding.location.as_ref()),
        source: source(finding.location.as_ref()),
        origin: location(finding.origin.as_ref()),
        origin_source: source(finding.origin.as_ref()),
        fingerprint: finding.fingerprint(),
        keys: Cow::Borrowed(&finding.keys),
        repeats: finding.repeats,
        controls: finding.controls.as_ref().map(Cow::Borrowed),
        evidence: finding.evidence.as_ref().map(Cow::Borrowed),
        breaks: Cow::Borrowed(if finding.drift.is_none() { &finding.breaks } else { &[] }),
        causes: finding.causes.iter().map(ToString::to_string).collect(),
        waiver: finding.waiver.as_deref().map(Cow::Borrowed),
        waived_by: finding.waived_by.iter().map(waiver).collect(),
        drift: finding.drift.as_ref().map(|it| drift(it, &finding.breaks)),
        fixable: finding.fixable,
        import: finding.import.as_ref().map(Cow::Borrowed),
        other_calls: finding.other_calls.iter().map(self::finding).collect(),
    }
}

fn waiver(terms: &WaiverTerms) -> JsonWaiver<'_> {
    JsonWaiver { location: location(Some(&terms.location)), until: terms.until.map(|day| day.to_string()) }
}

fn shard(shard: &Shard) -> JsonShard<'_> {
    JsonShard {
        part: shard.part.to_string(),
        run: Cow::Borrowed(&shard.run),
        warnings_block: shard.warnings_block,
        used_waivers: Cow::Borrowed(&shard.waivers.used),
        idle_waivers: shard
            .waivers
            .idle
            .iter()
            .map(|(key, warning)| (key.clone(), problem(warning)))
            .collect(),
    }
}

pub(crate) fn write(report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
    let results = report.results;
    let rules: BTreeMap<&str, &RuleInfo> =
        results.findings.iter().map(|finding| (&*finding.rule.id, &*finding.rule)).collect();
    let document = JsonReport {
        schema_version: SCHEMA_VERSION,
        command: Some(report.job),
        verdict: Some(report.verdict),
        shard: results.shard.as_ref().map(shard),
        plan: results.plans.first().map(PlanCounts::from),
        plans: Cow::Borrowed(&results.plans),
        stacks: Cow::Borrowed(&results.coverage),
        controls: results.by_control().into_iter().map(Into::into).collect(),
        inventory: results.inventory.as_ref().map(Cow::Borrowed),
        findings: Streamed(|| results.findings.iter().map(finding)),
        resolved: results.resolved.as_deref().map(Cow::Borrowed),
        problems: results.problems.iter().map(problem).collect(),
        notes: Cow::Borrowed(&results.notes),
        archives: Cow::Borrowed(&results.archives),
        rules: rules.into_values().map(Cow::Borrowed).collect(),
        summary: Summary {
            stacks: small(results.stacks),
            resources: small(results.resources),
            failures: results.count(Status::Fail),
            unknowns: results.count(Status::Unknown),
            waived: results.count(Status::Waived),
            baselined: results.count(Status::Baselined),
            blocking: results.findings.iter().filter(|finding| finding.blocking).count(),
            errors: results.count_problems(Level::Error),
            warnings: results.count_problems(Level::Warning),
        },
    };
    document
        .serialize(&mut serde_json::Serializer::with_formatter(&mut *out, layout::ItemPerLine::default()))?;
    writeln!(out)
}

pub(crate) fn write_pretty(document: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, document)?;
    writeln!(out)
}
