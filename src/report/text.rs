//! The report for a person at a terminal or in a CI log.

mod controls;
mod selection;
mod tables;

use std::io::{self, Write};

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};
use rayon::prelude::*;

use self::selection::{Entry, Selection};
use super::broken_rules::BrokenRules;
use super::printable::{counted, shortened};
use super::undecided::{self, Undecided};
use super::{Report, Show, coverage, next, printable, problems, summary, wording};
use crate::model::{self, Diagnostic, Finding, Location, Status};
use crate::verdict::Verdict;

const SHOW_ALL: &str = "--show all lists them";
const MAX_PLACES: usize = 3;
const MAX_UNDECIDED_IN_FULL: usize = 3;
const MAX_UNDECIDED: usize = 10;
const MAX_WARNINGS: usize = 8;
const MAX_ERRORS: usize = 20;
const MAX_NOTES: usize = 10;
/// A rule may put a whole resource into its message.
const MAX_LINE_LENGTH: usize = 2000;
/// What the gutter and a label such as `waived: ` take of a line.
const MARGIN: usize = 16;
const NARROWEST: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Terminal {
    pub colour: bool,
    /// `None` for a file or a pipe, whose lines stay whole so that they can be searched.
    pub width: Option<usize>,
}

pub(crate) fn write(report: &Report<'_>, terminal: Terminal, out: &mut impl Write) -> io::Result<()> {
    let printer = Printer::new(terminal, BrokenRules::of(&report.results.findings));
    let hue = if report.verdict == Verdict::Pass { AnsiColor::Green } else { AnsiColor::Red };
    let style = if terminal.colour { hue.on_default().bold() } else { Style::new() };
    let verdict = format!("{style}{}{style:#}", summary::word(report.verdict));
    for plan in &report.results.plans {
        writeln!(out, "{verdict}. {}\nSHA-256 {}", printable(&summary::plan(plan)), printable(&plan.sha256))?;
        for (verb, address) in summary::notable_changes(plan) {
            writeln!(out, "  {verb:8} {}", printable(address))?;
        }
        writeln!(out)?;
    }
    printer.table(&tables::drifted(report), out)?;
    let Selection { entries, left_out, counted: mild } = selection::select(report, &printer.broken);
    for some in entries.chunks(1024) {
        let rendered: Vec<String> =
            some.par_iter().with_min_len(32).map(|entry| printer.entry(entry)).collect();
        rendered.iter().try_for_each(|text| writeln!(out, "{text}\n"))?;
    }
    if left_out > 0 {
        writeln!(out, "Other rules have {}; {SHOW_ALL}\n", counted(left_out, "more finding"))?;
    }
    write_undecided(report, &printer, out)?;
    printer.table(&tables::mild(&mild), out)?;
    printer.table(&tables::resolved(report), out)?;
    printer.table(&controls::table(report.results), out)?;
    write_problems(report, &printer, out)?;
    let (notes, more) = cut(summary::notes(report.results), MAX_NOTES, report.options.show);
    for note in notes.into_iter().chain((more > 0).then(|| format!("{more} more; {SHOW_ALL}"))) {
        writeln!(out, "note: {}", printer.fitted(&note, "      "))?;
    }
    // The end is what stays on the screen.
    printer.table(&tables::blocking(report), out)?;
    for sentence in coverage::sentences(report) {
        writeln!(out, "coverage: {}", printer.fitted(&sentence, "          "))?;
    }
    if let Some(offer) = next::fixes(report) {
        writeln!(out, "fix: {}", printer.fitted(&offer, "     "))?;
    }
    if let Some(step) = next::step(report) {
        writeln!(out, "next: {}", printer.fitted(&step, "      "))?;
    }
    writeln!(out, "{verdict}: {}", summary::counts(report))
}

/// The first items unless all are to be shown, and how many are left out.
fn cut<T>(mut items: Vec<T>, most: usize, show: Show) -> (Vec<T>, usize) {
    let more = if show == Show::All { 0 } else { items.len().saturating_sub(most) };
    items.truncate(items.len() - more);
    (items, more)
}

fn write_undecided(report: &Report<'_>, printer: &Printer<'_>, out: &mut impl Write) -> io::Result<()> {
    let lists = undecided::lists(&report.results.findings, report.options.show);
    let is_brief = report.options.show != Show::All && lists.len() > MAX_UNDECIDED_IN_FULL;
    let (lists, more) = cut(lists, MAX_UNDECIDED, report.options.show);
    for mut list in lists {
        if is_brief && !list.blocks {
            list.resources.truncate(1);
            list.more = 0;
        }
        writeln!(out, "{}\n", printer.undecided(&list))?;
    }
    if more > 0 {
        writeln!(out, "Undecided results of {} could block too; {SHOW_ALL}\n", counted(more, "more rule"))?;
    }
    Ok(())
}

fn write_problems(report: &Report<'_>, printer: &Printer<'_>, out: &mut impl Write) -> io::Result<()> {
    let show = report.options.show;
    let (errors, all_warnings) = summary::problems(report.results);
    let warnings = match show {
        Show::All => problems::by_message(all_warnings),
        Show::Blocking => problems::new_warnings(report).0,
    };
    let errors = errors.into_iter().map(|error| vec![error]).collect();
    for (groups, most, noun) in [(warnings, MAX_WARNINGS, "more warning"), (errors, MAX_ERRORS, "more error")]
    {
        let count = |groups: &[Vec<&Diagnostic>]| groups.iter().map(Vec::len).sum::<usize>();
        let all = count(&groups);
        let (shown, _) = cut(groups, most, show);
        shown.iter().try_for_each(|alike| writeln!(out, "{}\n", printer.problems(alike, show)))?;
        if all > count(&shown) {
            writeln!(out, "And {}; {SHOW_ALL}\n", counted(all - count(&shown), noun))?;
        }
    }
    Ok(())
}

struct Printer<'r> {
    broken: BrokenRules<'r>,
    renderer: Renderer,
    width: Option<usize>,
}

impl<'r> Printer<'r> {
    fn new(Terminal { colour, width }: Terminal, broken: BrokenRules<'r>) -> Self {
        let width = width.map(|width| width.max(NARROWEST));
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let renderer = if let Some(width) = width { renderer.term_width(width) } else { renderer };
        Self { broken, renderer, width }
    }

    fn table(&self, lines: &[String], out: &mut impl Write) -> io::Result<()> {
        lines.iter().try_for_each(|line| writeln!(out, "{}", self.fitted(line, "            ")))?;
        if lines.is_empty() { Ok(()) } else { writeln!(out) }
    }

    fn entry(&self, entry: &Entry<'_>) -> String {
        let first = entry.first;
        let level = if first.blocking { Level::ERROR } else { Level::WARNING };
        let title = level.with_name(wording::grade(first)).primary_title(printable(&first.rule.title));
        let placed = |finding: &Finding| {
            let place = finding.location.as_ref().map(|location| format!(" ({})", wording::place(location)));
            self.remark(("on", &(wording::headline(finding) + &place.unwrap_or_default())))
        };
        let mut elements: Vec<Element<'_>> = Vec::new();
        // Instances in a row that call for the same fix share it.
        let mut remarks = Vec::new();
        if entry.has_source {
            elements.extend(self.source(first));
            remarks = wording::remarks(first);
            for finding in &entry.instances {
                let earlier = std::mem::replace(&mut remarks, wording::remarks(finding));
                if earlier != remarks {
                    elements.extend(earlier.into_iter().map(|remark| self.remark(remark)));
                }
                elements.push(Level::NOTE.with_name("on").message(self.instance(finding)).into());
                elements
                    .extend(wording::other_places(finding).map(|places| self.remark(("also at", &places))));
            }
        } else {
            elements.extend(entry.instances.iter().copied().map(placed));
        }
        elements.extend(entry.elsewhere.iter().copied().map(placed));
        elements.extend(
            (entry.more > 0).then(|| self.remark(("on", &format!("{} more; {SHOW_ALL}", entry.more)))),
        );
        elements.extend(remarks.into_iter().map(|remark| self.remark(remark)));
        self.renderer.render(&[title.id(printable(&first.rule.id)).elements(elements)])
    }

    fn source<'a>(&self, finding: &'a Finding) -> Vec<Element<'a>> {
        let own = finding.location.iter().map(|location| place(location, AnnotationKind::Primary, None));
        let origin = finding.origin.iter().map(|origin| match origin.excerpt {
            Some(_) => place(origin, AnnotationKind::Context, Some("the value comes from here")),
            None => self.remark(("note", &format!("the value comes from {}", wording::place(origin)))),
        });
        let mut others: Vec<&Location> =
            finding.drift.iter().flat_map(|drift| &drift.attributes).flat_map(|it| &it.location).collect();
        others.dedup();
        let others = others.into_iter().map(|location| place(location, AnnotationKind::Primary, None));
        own.chain(origin).chain(others).collect()
    }

    fn undecided(&self, Undecided { title, blocks, resources, more }: &Undecided) -> String {
        let more = (*more > 0).then(|| format!("{more} more; {SHOW_ALL}"));
        let lines = resources.iter().map(|(subject, what)| format!("{subject}: {what}")).chain(more);
        let level = if *blocks { Level::ERROR } else { Level::WARNING };
        let title = level.with_name("unknown").primary_title(printable(title));
        self.renderer.render(&[title.elements(lines.map(|line| self.remark(("on", &line))))])
    }

    fn remark(&self, (label, text): (&'static str, &str)) -> Element<'static> {
        Level::NOTE.with_name(label).message(self.fitted(text, "")).into()
    }

    fn instance(&self, finding: &Finding) -> String {
        let mut lines = vec![self.fitted(&wording::headline(finding), "")];
        lines.extend(wording::diff(finding).iter().map(|line| match line.starts_with('~') {
            true => self.fitted(line, "  "),
            false => self.fitted(&format!("  {line}"), "             "),
        }));
        let causes = finding.causes.iter().filter(|_| finding.status == Status::Unknown && !finding.blocking);
        lines.extend(causes.map(|cause| self.fitted(&format!("unknown: {cause}"), "  ")));
        lines.extend(self.broken.lines(finding).map(|line| self.fitted(&line, "  ")));
        lines.join("\n")
    }

    /// With no excerpt: a line that could not be read may hold a secret that was not recognised.
    fn problems(&self, alike: &[&Diagnostic], show: Show) -> String {
        let Some(problem) = alike.first() else { return String::new() };
        let level = if problem.level == model::Level::Error { Level::ERROR } else { Level::WARNING };
        let (shown, more) = cut(alike.to_vec(), MAX_PLACES, show);
        let locations = shown.into_iter().flat_map(|problem| &problem.location);
        let more = (more > 0).then(|| Level::NOTE.message(format!("and at {more} more; {SHOW_ALL}")).into());
        let places = locations.map(|location| place(location, AnnotationKind::Primary, None)).chain(more);
        let title = shortened(&printable(&problem.message), MAX_LINE_LENGTH).into_owned();
        let mut title = level.primary_title(title);
        if let Some(code) = problem.code {
            title = title.id(code.name());
        }
        self.renderer.render(&[title.elements(places)])
    }

    /// Printable, and broken between words to fit a terminal.
    fn fitted(&self, text: &str, indent: &str) -> String {
        let text = shortened(&printable(text), MAX_LINE_LENGTH).into_owned();
        let Some(width) = self.width else { return text };
        let options = textwrap::Options::new(width - MARGIN)
            .subsequent_indent(indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        // A CI runner takes a line that starts with `::` for a command.
        textwrap::fill(&text, options).replace(&format!("\n{indent}::"), " ::")
    }
}

fn place<'a>(location: &'a Location, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
    let path = printable(&location.path);
    let Some(excerpt) = &location.excerpt else {
        let origin = Origin::path(path);
        return match (wording::is_whole_file(location), location.is_exact()) {
            (true, _) => origin.into(),
            (false, false) => origin.line(location.line).into(),
            (false, true) => origin.line(location.line).char_column(location.columns.start).into(),
        };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_a_terminal_by_their_width_and_never_start_a_command() {
        let printer =
            Printer::new(Terminal { colour: false, width: Some(MARGIN + 24) }, BrokenRules::default());
        let text = "一二三四五六 一二三四五六 one two ten ::err0r::b";
        assert_eq!(printer.fitted(text, ""), "一二三四五六\n一二三四五六 one two ten ::err0r::b");
        assert_eq!(Printer::new(Terminal::default(), BrokenRules::default()).fitted(text, ""), text);
    }
}
