//! Reads a JSON report back, for a baseline or a merge.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::document::*;
use crate::fs::text_of;
use crate::model::{
    AnyAddress, Cause, Code, Diagnostic, Drift, DriftedAttribute, Excerpt, Finding, Job, Level, Location,
    Results, RuleInfo, Shard, Step, Str, Type, Unknown, Value, WaiverTerms, WaiverUse,
};
use crate::verdict::{Stored, Verdict};

#[derive(Deserialize)]
struct Version {
    schema_version: u64,
}

/// An error never quotes the file, which may be something else, with secrets in it.
pub fn read(name: &Str, bytes: Vec<u8>) -> Result<Stored, Diagnostic> {
    let text = text_of(name, bytes)?;
    let refusal = |reason: String| Diagnostic::error(Code::InvalidReport, format!("{name} {reason}"), None);
    let parsed = serde_json::from_str::<JsonReport<'_, Vec<JsonFinding<'_>>>>(&text);
    let version = match &parsed {
        Ok(document) => Some(document.schema_version.into()),
        Err(_) => serde_json::from_str::<Version>(&text).ok().map(|document| document.schema_version),
    };
    let document = match (version, parsed) {
        (Some(version), _) if version > SCHEMA_VERSION.into() => {
            return Err(refusal(format!(
                "has schema_version {version}, and this release reads only {SCHEMA_VERSION}; upgrade driftgate"
            )));
        }
        (_, Ok(document)) => document,
        (Some(_), Err(error)) => return Err(refusal(format!("is damaged at line {}", error.line()))),
        (None, Err(_)) => return Err(refusal("is not a whole report as `--format json` writes it".into())),
    };
    let shard = document.shard.map(|it| shard(it).ok_or_else(|| refusal("has a damaged `shard`".into())));
    let rules = document.rules.into_iter().map(|rule| (rule.id.clone(), Arc::new(rule.into_owned())));
    let mut reader = FindingReader { rules: rules.collect() };
    let results = Results {
        // A baseline and a merge need each call to an unread module as a finding of its own.
        findings: document
            .findings
            .into_iter()
            .map(|finding| reader.finding(finding))
            .flat_map(Finding::into_calls)
            .collect(),
        problems: document.problems.into_iter().map(problem).collect(),
        resolved: document.resolved.map(Cow::into_owned),
        notes: document.notes.into_owned(),
        archives: document.archives.into_owned(),
        stacks: document.summary.stacks as usize,
        resources: document.summary.resources as usize,
        controls: document.controls.into_iter().map(|it| (it.id.into(), it.control.into_owned())).collect(),
        coverage: document.stacks.into_owned(),
        plans: match document.plans.into_owned() {
            plans if plans.is_empty() => document.plan.map(Into::into).into_iter().collect(),
            plans => plans,
        },
        inventory: document.inventory.map(Cow::into_owned),
        shard: shard.transpose()?,
        ..Results::default()
    };
    let evident = match results.count_problems(Level::Error) {
        0 if results.findings.iter().any(|finding| finding.blocking) => Verdict::Block,
        0 => Verdict::Pass,
        _ => Verdict::Error,
    };
    let verdict = document.verdict.unwrap_or(evident).max(evident);
    Ok(Stored { name: name.to_string(), job: document.command.unwrap_or(Job::Scan), verdict, results })
}

fn shard(shard: JsonShard<'_>) -> Option<Shard> {
    let idle = shard.idle_waivers.into_iter().map(|(key, warning)| (key, problem(warning))).collect();
    Some(Shard {
        part: shard.part.parse().ok()?,
        run: shard.run.into_owned(),
        warnings_block: shard.warnings_block,
        waivers: WaiverUse { used: shard.used_waivers.into_owned(), idle },
    })
}

fn problem(problem: JsonProblem<'_>) -> Diagnostic {
    let location = location(problem.location, problem.source);
    // A report from an older release has no codes, and one from a newer release may have others.
    let code = problem.code.and_then(|name| name.parse().ok());
    Diagnostic {
        code,
        level: problem.level,
        message: problem.message.into_owned(),
        location,
        is_old: problem.baselined,
    }
}

fn location(place: Option<JsonLocation<'_>>, source: Option<JsonSource<'_>>) -> Option<Location> {
    let mut location = place.map(|place| Location::line(place.path.into(), place.line.max(1) as usize))?;
    if let Some(JsonSource { columns: [first, last], text, marked }) = source {
        location.columns = first.max(1) as usize..last.max(first) as usize;
        let excerpt = text.zip(marked).filter(|(text, [start, end])| text.get(*start..*end).is_some());
        location.excerpt = excerpt
            .map(|(text, [start, end])| Arc::new(Excerpt { text: text.into_owned(), marked: start..end }));
    }
    Some(location)
}

fn waiver(waiver: JsonWaiver<'_>) -> Option<WaiverTerms> {
    let until = waiver.until.and_then(|day| day.parse().ok());
    Some(WaiverTerms { location: location(waiver.location, None)?, until })
}

fn with_unknowns(value: &Value, path: &mut Vec<Step>, unknown: &FxHashSet<&[Step]>) -> Value {
    if unknown.contains(path.as_slice()) {
        return Unknown::new(Type::Any, Cause::Apply).into();
    }
    value.map_children(|step, child| {
        path.push(step.clone());
        let child = with_unknowns(child, path, unknown);
        path.pop();
        Some(child)
    })
}

struct FindingReader {
    rules: FxHashMap<Str, Arc<RuleInfo>>,
}

impl FindingReader {
    fn finding(&mut self, finding: JsonFinding<'_>) -> Finding {
        let id = Str::from(finding.rule);
        let severity = finding.severity;
        let bare = |id: &Str| {
            let (description, fix) = Default::default();
            Arc::new(RuleInfo { id: id.clone(), severity, title: id.to_string(), description, fix })
        };
        Finding {
            rule: self.rules.entry(id).or_insert_with_key(bare).clone(),
            status: finding.status,
            underlying: finding.underlying,
            severity,
            reach: finding.reach,
            blocking: finding.blocking,
            could_block: finding.could_block,
            baseline_state: finding.baseline_state,
            message: finding.message.into_owned(),
            stack: finding.stack.into(),
            other_stack_names: Arc::default(),
            subject: AnyAddress::parse(&finding.address),
            address: finding.address.into(),
            moved_from: finding.moved_from.into_owned(),
            location: location(finding.location, finding.source),
            origin: location(finding.origin, finding.origin_source),
            keys: finding.keys.into_owned(),
            withheld_keys: Vec::new(),
            unmasked_keys: Vec::new(),
            repeats: finding.repeats,
            paths: Vec::new(),
            controls: finding.controls.map(Cow::into_owned),
            evidence: finding.evidence.map(Cow::into_owned),
            has_worsened: false,
            is_relinked: false,
            breaks: finding.drift.as_ref().map_or(&finding.breaks, |drift| &drift.breaks).to_vec(),
            causes: finding.causes.iter().map(|cause| Cause::from_report(cause)).collect(),
            drift: finding.drift.map(Self::drift),
            fixable: finding.fixable,
            fix: Vec::new(),
            import: finding.import.map(Cow::into_owned),
            waiver: finding.waiver.map(Into::into),
            waived_by: finding.waived_by.into_iter().filter_map(waiver).collect(),
            other_calls: finding.other_calls.into_iter().map(|call| self.finding(call)).collect(),
        }
    }

    fn drift(drift: JsonDrift<'_>) -> Drift {
        let attribute = |attribute: JsonAttribute<'_>| {
            let unknown = attribute.planned_unknown_paths.iter().map(|path| &**path).collect();
            DriftedAttribute {
                planned: attribute.planned.map(|planned| with_unknowns(&planned, &mut Vec::new(), &unknown)),
                path: attribute.path.into_owned(),
                recorded: attribute.recorded,
                live: attribute.live,
                next_deploy: attribute.next_deploy.unwrap_or(drift.next_deploy),
                reason: attribute.reason,
                by_element: attribute.by_element,
                location: location(attribute.location, attribute.source),
            }
        };
        let attributes = drift.attributes.into_iter().map(attribute).collect();
        Drift {
            next_deploy: drift.next_deploy,
            attributes,
            id: drift.id.map(Into::into),
            destroys: drift.destroys.into_owned(),
            is_ignored: false,
            is_restorable: false,
        }
    }
}
