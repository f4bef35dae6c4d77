//! SARIF 2.1.0, within the limits of GitHub code scanning and GitLab.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};
use serde_sarif::sarif;

use super::anchor::Anchor;
use super::groups::{Group, Occurrences, groups};
use super::json::PlanCounts;
use super::printable::{counted, shortened};
use super::{Report, coverage, printable, summary, wording};
use crate::model::{
    BaselineState, Diagnostic, Finding, Location, Replacement, RuleInfo, Safety, Severity, Status,
};
use crate::verdict::Verdict;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// GitHub and GitLab keep no more, and do not say what they drop.
const MAX_RESULTS: usize = 5_000;
/// GitLab refuses a file of over 10 MB. These are the shares of the results with their rules, and of the notifications.
const RESULT_BYTES: usize = 9_400_000;
const NOTIFICATION_BYTES: usize = 500_000;
/// GitLab drops a result with a longer text.
const MAX_TEXT_LENGTH: usize = 1024;
const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// `sarif::Sarif` and `sarif::Run`, but with each result kept as the text it was measured by.
/// A `sarif::Result` takes several times the memory of its text.
#[derive(Serialize)]
struct Log {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run; 1],
}

#[derive(Serialize)]
struct Run {
    #[serde(flatten)]
    rest: sarif::Run,
    results: Vec<Box<RawValue>>,
}

pub(crate) fn write(report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
    let mut groups = groups(&report.results.findings);
    groups.retain(|group| group.first.status != Status::Waived || !report.options.sarif_omits_waived);
    groups.sort_by_key(|&Group { first, .. }| {
        (!first.blocking, first.status == Status::Waived, first.could_block, Reverse(first.severity))
    });
    let mut rules = Vec::new();
    let mut indexes = FxHashMap::default();
    let mut results = Vec::new();
    let mut occurrences = Occurrences::default();
    let mut bytes = 0;
    for group in groups.iter().take(MAX_RESULTS) {
        let index = *indexes.entry(&group.first.rule.id).or_insert_with(|| {
            let rule = descriptor(&group.first.rule);
            bytes += size_in_list(&rule);
            rules.push(rule);
            rules.len() - 1
        });
        let result = to_raw_value(&result(group, index, &mut occurrences, report))?;
        bytes += result.get().len() + 1;
        if bytes > RESULT_BYTES {
            break;
        }
        results.push(result);
    }
    let rest = run(report, rules, groups.len() - results.len());
    serde_json::to_writer(
        &mut *out,
        &Log { schema: SCHEMA, version: "2.1.0", runs: [Run { rest, results }] },
    )?;
    writeln!(out)
}

/// The bytes that an item takes in a JSON array, with its comma.
fn size_in_list(item: &impl Serialize) -> usize {
    serde_json::to_vec(item).map_or(0, |text| text.len()) + 1
}

/// All of a run but its results.
fn run(report: &Report<'_>, rules: Vec<sarif::ReportingDescriptor>, results_left_out: usize) -> sarif::Run {
    let driver = sarif::ToolComponent::builder()
        .name("driftgate")
        .semantic_version(env!("CARGO_PKG_VERSION"))
        .rules(rules);
    let invocation = sarif::Invocation::builder()
        .execution_successful(report.verdict != Verdict::Error)
        .exit_code(report.verdict.exit_code())
        .exit_code_description(summary::closing(report))
        .tool_execution_notifications(notifications(report, results_left_out));
    let mut properties =
        BTreeMap::from([("unknownResults".to_owned(), report.results.count(Status::Unknown).into())]);
    if let Some(plan) = report.results.plans.first() {
        properties.insert("plan".to_owned(), json!(PlanCounts::from(plan)));
    }
    let usual = format!("driftgate/{}", report.job);
    let category = report.options.sarif_category.unwrap_or(&usual).trim_end_matches('/');
    sarif::Run::builder()
        .tool(sarif::Tool::builder().driver(driver.build()).build())
        .automation_details(sarif::RunAutomationDetails::builder().id(format!("{category}/")).build())
        .column_kind("unicodeCodePoints")
        .invocations(vec![invocation.build()])
        .properties(sarif::PropertyBag { tags: None, additional_properties: properties })
        .build()
}

fn notification(level: &str, text: &str) -> sarif::Notification {
    sarif::Notification::builder().level(level).message(message(text)).build()
}

fn notifications(report: &Report<'_>, results_left_out: usize) -> Vec<sarif::Notification> {
    let problem = |problem: &Diagnostic| {
        let place = Anchor::of(problem.location.as_ref(), report).map(|anchor| location(&anchor));
        sarif::Notification {
            descriptor: problem
                .code
                .map(|code| sarif::ReportingDescriptorReference::builder().id(code.name()).build()),
            locations: Some(Vec::from_iter(place)),
            ..notification(problem.level.name(), &problem.message)
        }
    };
    let notes =
        [coverage::lines(report), summary::notes(report.results), summary::plan_lines(report.results)]
            .concat();
    let problems = &report.results.problems;
    let mut bytes = 0;
    let all = problems.iter().map(problem).chain(notes.iter().map(|note| notification("note", note)));
    let fits = |notification: &sarif::Notification| {
        bytes += size_in_list(notification);
        bytes <= NOTIFICATION_BYTES
    };
    let mut kept: Vec<_> = all.take_while(fits).collect();
    let left_out =
        [(results_left_out, "result"), (problems.len() + notes.len() - kept.len(), "notification")];
    for (count, noun) in left_out.into_iter().filter(|(count, _)| *count > 0) {
        kept.push(notification(
            "warning",
            &format!("Upload limits left out the mildest {}.", counted(count, noun)),
        ));
    }
    kept
}

fn level(severity: Severity) -> sarif::ResultLevel {
    match severity {
        Severity::Critical | Severity::High => sarif::ResultLevel::Error,
        Severity::Medium => sarif::ResultLevel::Warning,
        Severity::Low => sarif::ResultLevel::Note,
    }
}

fn descriptor(rule: &RuleInfo) -> sarif::ReportingDescriptor {
    // These fall in the intended band on both GitHub and GitLab.
    let score = match rule.severity {
        Severity::Critical => "9.5",
        Severity::High => "8.0",
        Severity::Medium => "5.5",
        Severity::Low => "2.0",
    };
    let text = |choices: &[&str]| {
        let lines: Vec<String> =
            choices.iter().find(|text| !text.is_empty()).unwrap_or(&&*rule.id).lines().map(plain).collect();
        sarif::MultiformatMessageString::builder().text(shortened(&lines.join(" "), MAX_TEXT_LENGTH)).build()
    };
    let help = format!("{} {}", rule.fix, rule.description);
    let properties = [("security-severity", score), ("precision", "high")];
    sarif::ReportingDescriptor::builder()
        .id(printable(&rule.id))
        .name(shortened(&printable(&rule.id), 255))
        .short_description(text(&[&rule.title]))
        .full_description(text(&[&rule.description, &rule.title]))
        .help(text(&[help.trim(), &rule.title]))
        .default_configuration(
            sarif::ReportingConfiguration::builder().level(json!(level(rule.severity))).build(),
        )
        .properties(sarif::PropertyBag {
            tags: Some(vec!["security".to_owned(), "terraform".to_owned()]),
            additional_properties: properties.map(|(name, value)| (name.to_owned(), value.into())).into(),
        })
        .build()
}

/// `[text](target)` is a link in a SARIF message, so scanned text must not spell one.
fn plain(text: &str) -> String {
    printable(text).replace("](", "] (")
}

fn message(text: &str) -> sarif::Message {
    sarif::Message::builder().text(shortened(&plain(text), MAX_TEXT_LENGTH)).build()
}

fn number(value: usize) -> i64 {
    i64::try_from(value).unwrap_or(i64::MAX)
}

fn location(anchor: &Anchor) -> sarif::Location {
    let Location { path, line, columns, .. } = &anchor.location;
    let region = sarif::Region::builder()
        .start_line(number(*line))
        .end_line(number(*line))
        .start_column(number(columns.start))
        .end_column(number(columns.end));
    let file = sarif::ArtifactLocation::builder().uri(utf8_percent_encode(path, PATH).to_string());
    let physical = sarif::PhysicalLocation::builder().artifact_location(file.build()).region(region.build());
    sarif::Location {
        message: anchor.instead_of.as_deref().map(message),
        ..sarif::Location::builder().physical_location(physical.build()).build()
    }
}

/// A result stands for all the instances at one place, so its fix has the edits of each.
fn fix(group: &Group<'_>) -> Option<sarif::Fix> {
    let mut files = BTreeMap::<&str, BTreeMap<_, sarif::Replacement>>::new();
    for Replacement { path, start, end, text } in group.all.iter().flat_map(|finding| &finding.fix) {
        let region = sarif::Region::builder()
            .start_line(number(start.0))
            .start_column(number(start.1))
            .end_line(number(end.0))
            .end_column(number(end.1));
        let content = sarif::ArtifactContent::builder().text(text.clone()).build();
        let replacement =
            sarif::Replacement::builder().deleted_region(region.build()).inserted_content(content);
        files.entry(path).or_default().insert((start, end, text), replacement.build());
    }
    let changes = files.into_iter().map(|(path, replacements)| {
        let file = sarif::ArtifactLocation::builder().uri(utf8_percent_encode(path, PATH).to_string());
        sarif::ArtifactChange::builder()
            .artifact_location(file.build())
            .replacements(Vec::from_iter(replacements.into_values()))
            .build()
    });
    let changes: Vec<_> = changes.collect();
    let is_unsafe = group.all.iter().any(|finding| finding.fixable == Some(Safety::Unsafe));
    let warning = if is_unsafe {
        "Unsafe: this replaces the object, can cut off its users or cannot be undone. "
    } else {
        ""
    };
    let description = message(&format!("{warning}{}", group.first.rule.fix));
    (!changes.is_empty())
        .then(|| sarif::Fix::builder().description(description).artifact_changes(changes).build())
}

fn result(
    group: &Group<'_>,
    rule_index: usize,
    occurrences: &mut Occurrences,
    report: &Report<'_>,
) -> sarif::Result {
    const LINK: &str = " The value comes from [here](1).";
    let first = group.first;
    let anchor = Anchor::required(first.location.as_ref(), report);
    let origin = Anchor::of(first.origin.as_ref(), report);
    let mut text = anchor.introduce(wording::sentence(first));
    text.extend(wording::others(group).map(|others| format!(" {others}")));
    let text = shortened(&plain(&text), MAX_TEXT_LENGTH - LINK.len()).into_owned()
        + if origin.is_some() { LINK } else { "" };
    // An alert stands for a block, so it must outlive any one instance of it.
    let has_line = first.location.as_ref().is_some_and(Location::is_exact);
    let address = if has_line { first.subject.block().into() } else { first.address.clone() };
    // An unknown result that becomes a failure is news.
    let suffix = if first.could_block { "-unknown" } else { "" };
    let fingerprint = Finding::fingerprint_of(&first.rule.id, &first.stack, &address) + suffix;
    let hash = format!("{fingerprint}:{}", occurrences.next(&fingerprint));
    let result = sarif::Result::builder()
        .rule_id(printable(&first.rule.id))
        .rule_index(number(rule_index))
        // SARIF allows no other level for a result that is not a failure.
        .level(if first.could_block { sarif::ResultLevel::None } else { level(first.severity) })
        .message(sarif::Message::builder().text(text).build())
        .locations(vec![location(&anchor)])
        // GitHub's upload action adds its own `primaryLocationLineHash`, and warns of any other.
        .partial_fingerprints(BTreeMap::from([("driftgate/v1".to_owned(), hash)]));
    let suppression = |reason: &String| {
        sarif::Suppression::builder().kind("external").status("accepted").justification(plain(reason)).build()
    };
    sarif::Result {
        kind: first.could_block.then_some(sarif::ResultKind::Open),
        related_locations: origin.map(|origin| vec![sarif::Location { id: Some(1), ..location(&origin) }]),
        // A baselined finding stays in the log, since a dashboard would take its absence for a fix.
        baseline_state: (first.is_old().then_some(BaselineState::Unchanged).or(first.baseline_state))
            .map(|it| json!(it)),
        fixes: fix(group).map(|fix| vec![fix]),
        suppressions: first.waiver.as_ref().map(|reason| vec![suppression(reason)]),
        ..result.build()
    }
}
