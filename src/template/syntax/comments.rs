//! Finds the comments that are meant for a scanner, and the blocks that they belong to.

use std::ops::Range;

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::respell::{Grammar, Respelled, respell};
use super::{Block, Body, with_stack};
use crate::model::{Comment, Neighbour, SourceFile, Span, Str};

/// Every comment to us, Checkov, Trivy or tfsec holds one of these.
const MARKERS: [&str; 3] = ["driftgate:", ":ignore:", ":skip="];

fn is_marked(text: &str) -> bool {
    MARKERS.iter().any(|marker| memmem::find(text.as_bytes(), marker.as_bytes()).is_some())
}

/// Where the comments of a file are, in order.
pub fn comment_ranges(text: &str) -> Vec<Range<usize>> {
    with_stack(|| respell(text, Grammar::Body)).comments
}

/// `body` is the parsed file.
pub fn comments(file: &SourceFile, body: &Body) -> Vec<Comment> {
    if !is_marked(&file.text) {
        return Vec::new();
    }
    let Respelled { text: code, comments, .. } = with_stack(|| respell(&file.text, Grammar::Body));
    let outline = Outline::new(file, body, &code);
    // From the bottom up, since a comment takes its meaning from what is below it.
    let mut found = Vec::new();
    let mut below = Below::default();
    for (at, comment) in comments.iter().enumerate().rev() {
        let gap = comments.get(at + 1).and_then(|next| file.text.get(comment.end..next.start));
        if !gap.is_some_and(|gap| gap.trim().is_empty() && gap.matches('\n').count() <= 1) {
            below = Below { line: file.line_of(comment.end.saturating_sub(1)) + 1, ..Below::default() };
        }
        let mut end = comment.end;
        for line in file.text.get(comment.clone()).unwrap_or_default().split_inclusive('\n').rev() {
            let start = end - line.len();
            below.pass(without_markers(line));
            if is_marked(line) {
                found.push(outline.place(start..start + line.trim_end().len(), &below));
            }
            end = start;
        }
    }
    found.reverse();
    found
}

/// What [`terragrunt_comments`] calls each of the parts that stand for the whole unit.
pub const UNIT_BLOCK: &str = "terraform";

/// Our own comments in a Terragrunt file. Only those on a part that calls a module or a unit have a block.
pub fn terragrunt_comments(file: &SourceFile, body: &Body) -> Vec<Comment> {
    let covered = |block: Str| match block.split('.').next() {
        Some("terraform" | "include" | "inputs") => Some(UNIT_BLOCK.into()),
        Some("unit") => Some(block),
        _ => None,
    };
    let own = comments(file, body).into_iter().filter(|comment| comment.text.starts_with("driftgate:"));
    own.map(|comment| Comment { block: comment.block.and_then(covered), neighbours: Vec::new(), ..comment })
        .collect()
}

fn without_markers(line: &str) -> &str {
    let line = line.trim_end();
    line.strip_suffix("*/").unwrap_or(line).trim_start_matches(['#', '/', '*', ' ', '\t']).trim_end()
}

/// What lies between one line of a comment and the end of the comments stacked under it.
#[derive(Default)]
struct Below {
    /// The line after those comments.
    line: usize,
    has_block_header: bool,
    /// Closing braces whose opening ones are further up.
    open_braces: usize,
}

impl Below {
    /// Adds the next line of comment, going upwards.
    fn pass(&mut self, text: &str) {
        self.has_block_header |= is_block_header(text);
        self.open_braces += usize::from(text.starts_with('}'));
        self.open_braces = self.open_braces.saturating_sub(usize::from(text.ends_with('{')));
    }

    fn has_dead_code(&self) -> bool {
        self.has_block_header || self.open_braces > 0
    }
}

/// Such as `resource "a" "b" {` or `ingress {`, but not a sentence that has a brace in it.
fn is_block_header(text: &str) -> bool {
    let Some((header, body)) = text.split_once('{') else { return false };
    let is_name = |word: &str| word.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '"'));
    let words: Vec<&str> = header.split_whitespace().collect();
    let body = body.split(['#', '/']).next().unwrap_or(body).trim();
    (1..=3).contains(&words.len())
        && words.iter().all(|word| is_name(word))
        && (matches!(body, "" | "}") || body.contains('='))
}

struct Outline<'a> {
    file: &'a SourceFile,
    /// The top-level blocks in order, each with its first and last line.
    blocks: Vec<(Str, usize, usize)>,
    /// The blocks and attributes that start on each line.
    starting: FxHashMap<usize, Vec<Neighbour>>,
    /// Each opening brace in order, with its closing one.
    braces: Vec<(usize, usize)>,
}

impl<'a> Outline<'a> {
    /// `code` is the file with its comments and the text of its strings blanked.
    fn new(file: &'a SourceFile, body: &Body, code: &str) -> Self {
        let mut braces = Vec::<(usize, usize)>::new();
        let mut open = Vec::new();
        for at in memchr::memchr2_iter(b'{', b'}', code.as_bytes()) {
            if code.as_bytes()[at] == b'{' {
                open.push(braces.len());
                braces.push((at, at));
            } else if let Some(opened) = open.pop() {
                braces[opened].1 = at;
            }
        }
        let mut outline = Self { file, blocks: Vec::new(), starting: FxHashMap::default(), braces };
        let line = |at: u32| file.line_of(at as usize);
        // Only a Terragrunt file has these, such as `inputs`.
        outline.blocks.extend(
            body.attributes.iter().map(|it| (it.name.clone(), line(it.span.start), line(it.span.end))),
        );
        for block in &body.blocks {
            let name = Str::from(block.address());
            let extent = outline.extent(block);
            outline.blocks.push((name.clone(), line(extent.start), line(extent.end)));
            outline.add(&name, extent, None);
            outline.add_parts(&name, &block.body);
        }
        outline.blocks.sort_by_key(|(_, first, _)| *first);
        outline
    }

    fn extent(&self, block: &Block) -> Span {
        let opening = self.braces.partition_point(|(open, _)| *open < block.header.end as usize);
        let end = self.braces.get(opening).map_or(block.header.end as usize, |(_, close)| *close);
        Span::new(self.file.id, block.header.start as usize..end)
    }

    fn add(&mut self, block: &Str, extent: Span, part: Option<Span>) {
        let line = self.file.line_of(extent.start as usize);
        self.starting.entry(line).or_default().push(Neighbour { block: block.clone(), part });
    }

    fn add_parts(&mut self, block: &Str, body: &Body) {
        for attribute in &body.attributes {
            self.add(block, attribute.span, Some(attribute.span));
        }
        for nested in &body.blocks {
            let extent = self.extent(nested);
            self.add(block, extent, Some(extent));
            self.add_parts(block, &nested.body);
        }
    }

    fn block_at(&self, line: usize) -> Option<&(Str, usize, usize)> {
        let next = self.blocks.get(self.blocks.partition_point(|(.., last)| *last < line));
        next.filter(|(_, first, _)| *first <= line)
    }

    /// What starts on a line. If no block or attribute does, as for an element of a list, it is the line itself.
    fn neighbours(&self, line: usize) -> Vec<Neighbour> {
        self.starting.get(&line).cloned().unwrap_or_else(|| {
            let part = Some(Span::new(self.file.id, self.file.line_range(line)));
            self.block_at(line)
                .map(|(block, ..)| Neighbour { block: block.clone(), part })
                .into_iter()
                .collect()
        })
    }

    fn place(&self, range: Range<usize>, below: &Below) -> Comment {
        let line = self.file.line_of(range.start);
        let before = self.file.text.get(self.file.line_range(line).start..range.start).unwrap_or_default();
        // A comment that follows code on its line is about that code.
        let is_on_dead_code = below.has_dead_code() && before.trim().is_empty();
        let next = (!below.has_dead_code()).then_some(below.line);
        let block = self.block_at(line).or_else(|| self.block_at(next?));
        Comment {
            text: without_markers(self.file.text.get(range.clone()).unwrap_or_default()).into(),
            span: Span::new(self.file.id, range),
            block: block.map(|(name, ..)| name.clone()),
            is_inside: block.is_some_and(|(_, first, last)| *first < line && line < *last),
            is_on_dead_code,
            neighbours: std::iter::once(line).chain(next).flat_map(|line| self.neighbours(line)).collect(),
        }
    }
}
