//! Turns changes into text. New arguments follow an empty line, so that `tofu fmt` has no old line to align with them.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::bytes::Splices;
use super::comments::realigned;
use super::edit::{Change, Container, Item};
use super::files::ParsedFile;
use super::literal::{arguments, enclosed, lines, literal, spread};
use crate::template::syntax::Block;

/// Of two changes that overlap, the one that starts first is kept.
pub(super) fn render(file: &ParsedFile, changes: &[&Change]) -> Splices {
    let text = Text { file, text: &file.source.text };
    let mut splices = Splices::new();
    let mut inserts = FxHashMap::<&Container, Vec<Item>>::default();
    let mut merges = FxHashMap::<&Range<usize>, serde_json::Map<String, Json>>::default();
    for change in changes {
        match change {
            Change::Replace { literal, value } => splices.extend(text.replacement(literal, value)),
            Change::Insert { into, item } => inserts.entry(into).or_default().push(item.clone()),
            Change::Merge { expression, key, value } => {
                _ = merges.entry(expression).or_default().insert(key.clone(), value.clone())
            }
            Change::AddResource { after, header, items } => {
                splices.extend(text.resource(*after, header, items))
            }
            Change::RemoveBlock { block } => splices.extend(text.removal(*block)),
        }
    }
    for (container, items) in inserts {
        splices.extend(match container {
            Container::Block(start) => text.add_to_block(*start, &items).unwrap_or_default(),
            Container::Object(range) => text.add_to_object(range, &items),
            Container::File => vec![appended(text.text, &lines(&items))],
        });
    }
    for (Range { start, end }, entries) in merges {
        splices.extend([
            (*start..*start, "merge(".into()),
            (*end..*end, format!(", {})", literal(&entries.into()))),
        ]);
    }
    splices.sort_by(|(a, one), (b, other)| (a.start, a.end, one).cmp(&(b.start, b.end, other)));
    splices.dedup_by(|next, kept| next.0.start < kept.0.end || next == kept);
    splices.extend(realigned(file, &splices));
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    splices
}

/// The text with an empty line and these lines after it.
pub(super) fn appended(text: &str, lines: &[String]) -> (Range<usize>, String) {
    let end = line_break(text);
    let gap = match text {
        "" => String::new(),
        _ if text.ends_with('\n') => end.to_owned(),
        _ => end.repeat(2),
    };
    (text.len()..text.len(), gap + &lines.join(end) + end)
}

fn line_break(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}

struct Text<'a> {
    file: &'a ParsedFile,
    text: &'a str,
}

impl Text<'_> {
    fn line(&self, at: usize) -> Range<usize> {
        self.file.source.line_range(self.file.source.line_of(at))
    }

    fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line(at)];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn starts_line(&self, at: usize) -> bool {
        self.line(at).start + self.indent(at).len() == at
    }

    /// Each line with the indent before it and a line break after it.
    fn paragraph(&self, lines: &[String], indent: &str) -> String {
        let end = line_break(self.text);
        lines.iter().map(|line| format!("{}{line}{end}", if line.is_empty() { "" } else { indent })).collect()
    }

    /// The next of this sign that is in no comment.
    fn find(&self, sign: char, from: usize) -> Option<usize> {
        let comments = &self.file.comments;
        let is_code = |at: &usize| {
            comments.get(comments.partition_point(|it| it.end <= *at)).is_none_or(|it| !it.contains(at))
        };
        self.text.get(from..)?.match_indices(sign).map(|(at, _)| from + at).find(is_code)
    }

    /// Where its braces are.
    fn braces(&self, block: &Block) -> Option<(usize, usize)> {
        let open = self.find('{', block.header.end as usize)?;
        let arguments = block.body.attributes.last().map(|it| it.span.end as usize);
        let nested = match block.body.blocks.last() {
            Some(last) => Some(self.braces(last)?.1 + 1),
            None => None,
        };
        Some((open, self.find('}', arguments.max(nested).unwrap_or(open))?))
    }

    /// A value of several lines stays so, since it parts the lines that are aligned with each other.
    fn replacement(&self, range: &Range<usize>, value: &Json) -> Option<(Range<usize>, String)> {
        let new = match self.text.get(range.clone())?.contains('\n') {
            _ if self.file.is_json() => value.to_string().replace("${", "$${").replace("%{", "%%{"),
            true => self.paragraph(&spread(value)?, self.indent(range.start)).trim().to_owned(),
            false => literal(value),
        };
        Some((range.clone(), new))
    }

    /// Before a closing brace that starts its line.
    fn add_before(
        &self,
        open: usize,
        close: usize,
        first: Option<usize>,
        items: &[Item],
    ) -> (Range<usize>, String) {
        let own = first.filter(|at| self.starts_line(*at)).map(|at| self.indent(at).to_owned());
        let indent = own.unwrap_or_else(|| format!("{}  ", self.indent(close)));
        let at = self.line(close).start;
        let above = self.line(at.saturating_sub(1));
        let needs_gap = !above.contains(&open) && !self.text[above].trim().is_empty();
        let gap = if needs_gap { line_break(self.text) } else { "" };
        (at..at, gap.to_owned() + &self.paragraph(&lines(items), &indent))
    }

    fn add_to_block(&self, start: usize, items: &[Item]) -> Option<Splices> {
        let block = self.file.block(start)?;
        let (open, close) = self.braces(block)?;
        if self.starts_line(close) {
            let first = block.body.attributes.first().map(|it| it.span.start as usize);
            return Some(vec![self.add_before(open, close, first, items)]);
        }
        // A block on one line has at most one argument, which then gets a line of its own.
        let (outer, end) = (self.indent(start), line_break(self.text));
        let inner = format!("{outer}  ");
        let new = format!("{end}{}{outer}", self.paragraph(&lines(items), &inner));
        let inside = &self.text[open + 1..close];
        if inside.trim().is_empty() {
            return Some(vec![(open + 1..close, new)]);
        }
        let (from, to) = (close - inside.trim_start().len(), open + 1 + inside.trim_end().len());
        Some(vec![(open + 1..from, format!("{end}{inner}")), (to..close, format!("{end}{new}"))])
    }

    fn add_to_object(&self, range: &Range<usize>, items: &[Item]) -> Splices {
        let (open, close) = (range.start, range.end - 1);
        let inside = &self.text[open + 1..close];
        if self.starts_line(close) {
            return vec![self.add_before(
                open,
                close,
                Some(close - inside.trim_start().len()).filter(|at| *at < close),
                items,
            )];
        }
        let entries: Vec<String> =
            arguments(items).iter().map(|(name, text)| format!("{name} = {text}")).collect();
        let (end, entries) = (open + 1 + inside.trim_end().len(), entries.join(", "));
        vec![match inside.trim_end() {
            "" => (open + 1..close, format!(" {entries} ")),
            old if old.ends_with(',') => (end..end, format!(" {entries}")),
            _ => (end..end, format!(", {entries}")),
        }]
    }

    fn resource(&self, after: usize, header: &str, items: &[Item]) -> Option<(Range<usize>, String)> {
        let (_, close) = self.braces(self.file.block(after)?)?;
        let (at, end) = (self.line(close).end, line_break(self.text));
        Some((at..at, end.repeat(2) + &enclosed(format!("{header} {{"), lines(items), "}").join(end)))
    }

    /// With its lines, and with an empty line above it.
    fn removal(&self, start: usize) -> Option<(Range<usize>, String)> {
        let (_, close) = self.braces(self.file.block(start)?)?;
        let first = self.line(start).start;
        let above = self.line(first.saturating_sub(1));
        let below = self.file.source.line_range(self.file.source.line_of(close) + 1);
        let is_followed = !matches!(self.text[below.clone()].trim(), "" | "}");
        let from =
            if self.text[above.clone()].trim().is_empty() && !is_followed { above.start } else { first };
        self.starts_line(start).then(|| (from..below.start, String::new()))
    }
}
