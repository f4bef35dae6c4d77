//! Finds the comments that address a scanner, and what each stands in or beside.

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

/// `body` is the parsed file.
pub fn comments(file: &SourceFile, body: &Body) -> Vec<Comment> {
    if !is_marked(&file.text) {
        return Vec::new();
    }
    let Respelled { text: code, comments, .. } = with_stack(|| respell(&file.text, Grammar::Body));
    let outline = Outline::new(file, body, &code);
    let mut found = Vec::new();
    for (comment, below) in comments.iter().zip(lines_below(file, &comments)) {
        let mut start = comment.start;
        for line in file.text.get(comment.clone()).unwrap_or_default().split_inclusive('\n') {
            if is_marked(line) {
                found.push(outline.place(start..start + line.trim_end().len(), below));
            }
            start += line.len();
        }
    }
    found
}

/// For each comment, the line that follows it and the comments stacked under it.
fn lines_below(file: &SourceFile, comments: &[Range<usize>]) -> Vec<usize> {
    let mut below = vec![0; comments.len()];
    for (at, comment) in comments.iter().enumerate().rev() {
        let gap = comments.get(at + 1).and_then(|next| file.text.get(comment.end..next.start));
        let is_stacked = gap.is_some_and(|gap| gap.trim().is_empty() && gap.matches('\n').count() <= 1);
        let last_line = file.line_of(comment.end.saturating_sub(1));
        below[at] = if is_stacked { below[at + 1] } else { last_line + 1 };
    }
    below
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
        let (mut braces, mut open) = (Vec::<(usize, usize)>::new(), Vec::new());
        for at in memchr::memchr2_iter(b'{', b'}', code.as_bytes()) {
            if code.as_bytes()[at] == b'{' {
                open.push(braces.len());
                braces.push((at, at));
            } else if let Some(opened) = open.pop() {
                braces[opened].1 = at;
            }
        }
        let mut outline = Self { file, blocks: Vec::new(), starting: FxHashMap::default(), braces };
        for block in &body.blocks {
            let (name, extent) = (Str::from(block.address()), outline.extent(block));
            let line = |at: u32| file.line_of(at as usize);
            outline.blocks.push((name.clone(), line(extent.start), line(extent.end)));
            outline.add(&name, extent, None);
            outline.add_parts(&name, &block.body);
        }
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

    /// A line on which nothing starts, such as an element of a list, stands for itself.
    fn neighbours(&self, line: usize) -> Vec<Neighbour> {
        self.starting.get(&line).cloned().unwrap_or_else(|| {
            let part = Some(Span::new(self.file.id, self.file.line_range(line)));
            self.block_at(line)
                .map(|(block, ..)| Neighbour { block: block.clone(), part })
                .into_iter()
                .collect()
        })
    }

    fn place(&self, range: Range<usize>, below: usize) -> Comment {
        let line = self.file.line_of(range.start);
        let text = self.file.text.get(range.clone()).unwrap_or_default();
        let text = text.strip_suffix("*/").unwrap_or(text);
        let block = self.block_at(line).or_else(|| self.block_at(below));
        Comment {
            span: Span::new(self.file.id, range),
            text: text.trim_start_matches(['#', '/', '*', ' ', '\t']).trim_end().into(),
            block: block.map(|(name, ..)| name.clone()),
            is_inside: block.is_some_and(|(_, first, last)| *first < line && line < *last),
            neighbours: [self.neighbours(line), self.neighbours(below)].concat(),
        }
    }
}
