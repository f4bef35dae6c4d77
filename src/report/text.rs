//! The report for a person at a terminal or in a CI log.

use std::io::{self, Write};

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};
use rayon::prelude::*;

use super::groups::{Group, groups, subject};
use super::{Report, difference, printable, summary};
use crate::drift::advice;
use crate::model::{self, Finding, Location, Problem, Reach, Status};
use crate::verdict::Verdict;

/// More instances of a rule at one place are counted. Drift is never left out, since each has its own values.
const MOST_INSTANCES: usize = 5;

pub fn write(report: &Report<'_>, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let hue = if report.verdict == Verdict::Pass { AnsiColor::Green } else { AnsiColor::Red };
    let style = if colour { hue.on_default().bold() } else { Style::new() };
    let verdict = format!("{style}{}{style:#}", summary::word(report.verdict));
    if let Some(plan) = &report.results.plan {
        writeln!(out, "{verdict}. {}\nSHA-256 {}\n", summary::plan(plan), plan.sha256)?;
    }
    // Old findings are only counted, so that new ones stand out.
    let mut groups = groups(&report.results.findings);
    groups.retain(|group| group.first.status != Status::Baselined);
    for some in groups.chunks(1024) {
        let rendered: Vec<String> =
            some.par_iter().with_min_len(32).map(|group| render(group, &renderer)).collect();
        rendered.iter().try_for_each(|text| writeln!(out, "{text}\n"))?;
    }
    for problem in &report.results.problems {
        writeln!(out, "{}\n", render_problem(problem, &renderer))?;
    }
    for note in report.results.notes.iter().cloned().chain(summary::unknown_causes(report.results)) {
        writeln!(out, "note: {}", printable(&note))?;
    }
    writeln!(out, "{verdict}: {}", summary::counts(report))
}

fn render(group: &Group<'_>, renderer: &Renderer) -> String {
    let first = group.first;
    let level = if first.blocking { Level::ERROR } else { Level::WARNING };
    let name = match first.status {
        Status::Fail => first.severity.to_string(),
        Status::Unknown => format!("{}, unknown", first.severity),
        Status::Waived => "waived".to_owned(),
        Status::Baselined => "baselined".to_owned(),
    };
    let title =
        level.with_name(name).primary_title(printable(&first.rule.title)).id(printable(&first.rule.id));
    let mut elements: Vec<Element<'_>> = Vec::new();
    elements.extend(first.location.as_ref().map(|location| place(location, AnnotationKind::Primary, None)));
    elements.extend(
        first
            .origin
            .as_ref()
            .map(|origin| place(origin, AnnotationKind::Context, Some("the value comes from here"))),
    );
    let shown = if first.drift.is_some() { group.all.len() } else { MOST_INSTANCES };
    let fix_of = |finding: &Finding| printable(advice(finding).unwrap_or(&finding.rule.fix)).into_owned();
    let mut fix = fix_of(first);
    for finding in group.all.iter().take(shown) {
        let earlier = std::mem::replace(&mut fix, fix_of(finding));
        elements.extend((earlier != fix).then(|| remark("fix", earlier)));
        elements.push(remark("on", details(finding)));
    }
    if let Some(more) = group.all.len().checked_sub(shown).filter(|more| *more > 0) {
        elements.push(remark("on", format!("{more} more; --format json lists them all")));
    }
    if first.reach == Reach::Background && first.drift.is_none() {
        elements.push(remark("note", "the plan does not change this, so it does not block".to_owned()));
    }
    match &first.waiver {
        Some(reason) => elements.push(remark("waived", printable(reason).into_owned())),
        None if !fix.is_empty() => elements.push(remark("fix", fix)),
        None => {}
    }
    renderer.render(&[title.elements(elements)])
}

fn remark(name: &'static str, text: String) -> Element<'static> {
    Level::NOTE.with_name(name).message(text).into()
}

fn details(finding: &Finding) -> String {
    let mut text = printable(&format!("{}: {}", subject(finding), finding.message)).into_owned();
    let Some(drift) = &finding.drift else { return text };
    let mut add = |line: String| text.extend(["\n", &printable(&line)]);
    for attribute in &drift.attributes {
        add(format!("~ {} ({})", attribute.path, difference::outlook(attribute)));
        difference::lines(attribute).into_iter().for_each(|(label, value)| add(format!("  {label} {value}")));
    }
    if !drift.breaks.is_empty() {
        add(format!("breaks {}", drift.breaks.join(", ")));
    }
    text
}

fn place<'a>(location: &'a Location, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
    let path = printable(&location.path);
    let Some(excerpt) = &location.excerpt else {
        return Origin::path(path).line(location.line).char_column(location.columns.start).into();
    };
    let clean = |text: Option<&str>| printable(&text.unwrap_or("").replace('\t', " ")).into_owned();
    let offset = |at: usize| clean(excerpt.text.get(..at)).len();
    let text = clean(Some(&excerpt.text));
    let marked = text.floor_char_boundary(offset(excerpt.marked.start))
        ..text.floor_char_boundary(offset(excerpt.marked.end));
    Snippet::source(text)
        .path(path)
        .line_start(location.line)
        .annotation(kind.span(marked).label(label))
        .into()
}

/// With no excerpt: a line that could not be read may hold a secret that was not recognised.
fn render_problem(problem: &Problem, renderer: &Renderer) -> String {
    let level = if problem.level == model::Level::Error { Level::ERROR } else { Level::WARNING };
    let places = problem.location.iter().map(|location| place(location, AnnotationKind::Primary, None));
    renderer.render(&[level.primary_title(printable(&problem.message)).elements(places)])
}
