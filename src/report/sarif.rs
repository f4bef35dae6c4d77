//! SARIF 2.1.0, within the limits of GitHub code scanning and GitLab. Results are built and written one at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::json;
use serde_sarif::sarif;

use super::groups::{Group, groups, subject};
use super::json::Streamed;
use super::printable::{counted, shortened};
use super::{Report, difference, printable, summary};
use crate::model::{Address, Finding, Level, Location, Problem, RuleInfo, Severity, Status, Str};
use crate::verdict::Verdict;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// GitHub rejects a run with more.
const MOST_RESULTS: usize = 25_000;
/// GitLab drops a result with a longer text.
const LONGEST_TEXT: usize = 1024;
const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

#[derive(Serialize)]
struct Log<Results> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<Results>; 1],
}

#[derive(Serialize)]
struct Run<Results> {
    #[serde(flatten)]
    rest: serde_json::Value,
    results: Results,
}

pub fn write(report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
    // GitHub would open an alert for a suppressed result.
    let mut groups: Vec<Group<'_>> = groups(&report.results.findings)
        .into_iter()
        .filter(|group| group.first.status != Status::Waived)
        .collect();
    groups.sort_by_key(|group| Reverse(group.first.severity));
    let left_out = groups.len().saturating_sub(MOST_RESULTS);
    groups.truncate(MOST_RESULTS);
    let rules: BTreeMap<&str, &RuleInfo> =
        groups.iter().map(|group| (&*group.first.rule.id, &*group.first.rule)).collect();
    let indexes: FxHashMap<&str, i64> = rules.keys().copied().zip(0..).collect();
    let mut notes = report.results.notes.clone();
    notes.extend(summary::unknown_causes(report.results));
    notes.extend((left_out > 0).then(|| {
        format!("{} of the mildest were left out, to stay within upload limits", counted(left_out, "result"))
    }));
    let notes = notes.iter().map(|note| json!({"level": "note", "message": message(note)}));
    let archives = &report.results.archives;
    let problems = report.results.problems.iter().map(|problem| notification(problem, archives));
    let notifications: Vec<_> = problems.chain(notes).collect();
    let mut rest = json!({
        "tool": {"driver": {
            "name": "driftgate",
            "semanticVersion": env!("CARGO_PKG_VERSION"),
            "rules": rules.values().map(|rule| descriptor(rule)).collect::<Vec<_>>(),
        }},
        "automationDetails": {"id": format!("driftgate/{}/", report.job)},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": report.verdict != Verdict::Error, "toolExecutionNotifications": notifications}],
        "properties": {"unknownResults": report.results.count(Status::Unknown)},
    });
    if let Some(plan) = &report.results.plan {
        rest["properties"]["plan"] = json!(plan);
    }
    let results = Streamed(|| {
        let mut occurrences = FxHashMap::default();
        let indexes = &indexes;
        groups.iter().map(move |group| {
            result(
                group,
                indexes.get(&*group.first.rule.id).copied().unwrap_or(-1),
                &mut occurrences,
                archives,
            )
        })
    });
    serde_json::to_writer(
        &mut *out,
        &Log { schema: SCHEMA, version: "2.1.0", runs: [Run { rest, results }] },
    )?;
    writeln!(out)
}

fn level(severity: Severity) -> sarif::ResultLevel {
    match severity {
        Severity::Critical | Severity::High => sarif::ResultLevel::Error,
        Severity::Medium => sarif::ResultLevel::Warning,
        Severity::Low => sarif::ResultLevel::Note,
    }
}

fn descriptor(rule: &RuleInfo) -> serde_json::Value {
    // These fall in the intended band on both GitHub and GitLab.
    let score = match rule.severity {
        Severity::Critical => "9.5",
        Severity::High => "8.0",
        Severity::Medium => "5.5",
        Severity::Low => "2.0",
    };
    let text = |choices: &[&str]| json!({"text": shortened(choices.iter().find(|text| !text.is_empty()).unwrap_or(&&*rule.id), LONGEST_TEXT)});
    json!({
        "id": rule.id,
        "name": shortened(&rule.id, 255),
        "shortDescription": text(&[&rule.title]),
        "fullDescription": text(&[&rule.description, &rule.title]),
        "help": text(&[&rule.fix, &rule.description, &rule.title]),
        "defaultConfiguration": {"level": level(rule.severity)},
        "properties": {"security-severity": score, "precision": "high", "tags": ["security", "terraform"]},
    })
}

/// `[text](target)` is a link in a SARIF message, so scanned text must not spell one.
fn plain(text: &str) -> String {
    printable(text).replace("](", "] (")
}

fn message(text: &str) -> sarif::Message {
    sarif::Message::builder().text(shortened(&plain(text), LONGEST_TEXT)).build()
}

/// What names a place inside an archive, and the archive.
fn archived(location: &Location, archives: &[Str]) -> Option<(String, Location)> {
    let holds =
        |archive: &&Str| location.path.strip_prefix(&***archive).is_some_and(|rest| rest.starts_with('/'));
    let archive = archives.iter().find(holds)?;
    Some((format!("{}:{}", location.path, location.line), Location::line(archive.clone(), 1)))
}

fn location(location: &Location, archives: &[Str]) -> sarif::Location {
    // A viewer can only open a file that exists.
    if let Some((inside, archive)) = archived(location, archives) {
        return sarif::Location { message: Some(message(&inside)), ..self::location(&archive, &[]) };
    }
    let number = |value: usize| i64::try_from(value).unwrap_or(i64::MAX);
    let region = sarif::Region::builder()
        .start_line(number(location.line))
        .end_line(number(location.line))
        .start_column(number(location.columns.start))
        .end_column(number(location.columns.end));
    let file = sarif::ArtifactLocation::builder().uri(utf8_percent_encode(&location.path, PATH).to_string());
    let physical = sarif::PhysicalLocation::builder().artifact_location(file.build()).region(region.build());
    sarif::Location::builder().physical_location(physical.build()).build()
}

fn notification(problem: &Problem, archives: &[Str]) -> serde_json::Value {
    let level = if problem.level == Level::Error { "error" } else { "warning" };
    json!({"level": level, "message": message(&problem.message), "locations": problem.location.iter().map(|at| location(at, archives)).collect::<Vec<_>>()})
}

fn describe(finding: &Finding) -> String {
    let mut text = format!("{}: {}", subject(finding), finding.message.trim_end_matches('.'));
    for attribute in finding.drift.iter().flat_map(|drift| &drift.attributes) {
        let values: Vec<String> = difference::lines(attribute)
            .into_iter()
            .map(|(label, value)| format!("{} {value}", label[1..].trim()))
            .collect();
        text.push_str(&format!(". {}: {}", attribute.path, values.join(", ")));
    }
    text + "."
}

fn result(
    group: &Group<'_>,
    rule_index: i64,
    occurrences: &mut FxHashMap<String, usize>,
    archives: &[Str],
) -> sarif::Result {
    const LINK: &str = " The value comes from [here](1).";
    let first = group.first;
    let others: Vec<String> = group.all.iter().skip(1).take(10).map(|finding| subject(finding)).collect();
    let mut text = describe(first);
    if let Some((inside, _)) = first.location.as_ref().and_then(|at| archived(at, archives)) {
        text = format!("{inside}: {text}");
    }
    if !others.is_empty() {
        text.push_str(&format!(
            " Also {}: {}.",
            counted(group.all.len() - 1, "other instance"),
            others.join(", ")
        ));
    }
    let text = shortened(&plain(&text), LONGEST_TEXT - LINK.len()).into_owned()
        + if first.origin.is_some() { LINK } else { "" };
    // An alert stands for a block, so it must outlive any one instance of it.
    let has_line = first.location.as_ref().is_some_and(|location| location.excerpt.is_some());
    let address = if has_line { Address::without_keys(&first.address).into() } else { first.address.clone() };
    let fingerprint = Finding::fingerprint_of(&first.rule.id, &first.stack, &address);
    let occurrence = occurrences.entry(fingerprint.clone()).and_modify(|count| *count += 1).or_insert(1);
    // An upload fails for a result with no file, as from a plan on standard input.
    let place = first.location.clone().unwrap_or_else(|| Location::line(".".into(), 1));
    let origin =
        first.origin.iter().map(|origin| sarif::Location { id: Some(1), ..location(origin, archives) });
    let result = sarif::Result::builder()
        .rule_id(&*first.rule.id)
        .rule_index(rule_index)
        .level(level(first.severity))
        .message(sarif::Message::builder().text(text).build())
        .locations(vec![location(&place, archives)])
        .partial_fingerprints(BTreeMap::from([(
            "primaryLocationLineHash".to_owned(),
            format!("{fingerprint}:{occurrence}"),
        )]));
    sarif::Result {
        related_locations: first.origin.is_some().then(|| origin.collect()),
        // It stays in the log, since a dashboard would take its absence for a fix.
        baseline_state: (first.status == Status::Baselined).then(|| "unchanged".into()),
        ..result.build()
    }
}
