//! Finds the comments that address driftgate, and the node, input or output that each is in or above.

use std::ops::Range;

use super::nodes::address_of;
use super::{NODES_KEY, section};
use crate::model::{Comment, Mode, SourceFile, Span, Str};
use crate::template::outline::{self, Content, Entry, Node};

const MARKER: &str = "driftgate:";

struct Block {
    address: Str,
    /// The column of the block's key.
    column: usize,
    first_line: usize,
    last_line: usize,
}

/// The waiver comments in a file. A file that cannot be parsed has none.
pub(crate) fn comments(file: &SourceFile) -> Vec<Comment> {
    outline::parse(&file.path, &file.text).map_or_else(|_| Vec::new(), |root| comments_in(file, &root))
}

pub(super) fn comments_in(file: &SourceFile, root: &Node) -> Vec<Comment> {
    if !file.text.contains(MARKER) {
        return Vec::new();
    }
    let blocks = blocks(file, root);
    let mut texts = Vec::new();
    gather_texts(root, &mut texts);
    texts.sort_unstable_by_key(|text| (text.start, text.end));
    let is_in_text = |at: usize| {
        let before = &texts[..texts.partition_point(|text| text.start <= at)];
        before.last().is_some_and(|text| text.contains(&at))
    };
    // `current` is the block of the last line of content. `waiting` holds comments that belong to the next such line.
    let mut found = Vec::<Comment>::new();
    let mut current = None::<&Block>;
    let mut waiting = Vec::<usize>::new();
    for number in 1..=file.line_of(file.text.len()) {
        let range = file.line_range(number);
        let line = &file.text[range.clone()];
        let starts_comment =
            |at: &usize| (*at == 0 || line[..*at].ends_with([' ', '\t'])) && !is_in_text(range.start + at);
        let column = line.match_indices('#').map(|(at, _)| at).find(starts_comment);
        let around = blocks[..blocks.partition_point(|block| block.first_line <= number)].last();
        let around = around.filter(|block| number <= block.last_line);
        if !line[..column.unwrap_or(line.len())].trim().is_empty() {
            current = around;
            let starting = around.filter(|block| block.first_line == number);
            for at in waiting.drain(..) {
                found[at].block = starting.map(|block| block.address.clone());
            }
        } else if column.is_none() {
            waiting.clear();
        } else if is_dead_code(line) {
            waiting.drain(..).for_each(|at| found[at].is_on_dead_code = true);
        }
        let Some(column) = column.filter(|at| line[*at..].contains(MARKER)) else { continue };
        // Below a block's last line, a comment that is indented further is still part of it.
        let holder = around.or(current.filter(|block| column > block.column));
        waiting.extend((holder.is_none() && line[..column].trim().is_empty()).then_some(found.len()));
        found.push(Comment {
            span: Span::new(file.id, range.start + column..range.end),
            text: line[column..].trim_start_matches(['#', ' ', '\t']).trim_end().into(),
            block: holder.map(|block| block.address.clone()),
            is_inside: holder.is_some(),
            is_on_dead_code: false,
            neighbours: Vec::new(),
        });
    }
    found
}

/// Whether a comment is a commented-out block. Every node and input has a `type`, and every output a `value`.
fn is_dead_code(comment: &str) -> bool {
    let text = comment.trim_start_matches(['#', ' ', '\t']);
    text.starts_with("type:") || text.contains("{type:") || text.starts_with("value:")
}

/// The template's nodes, inputs and outputs, in the order of their lines.
fn blocks(file: &SourceFile, root: &Node) -> Vec<Block> {
    let nodes = section(root, NODES_KEY).chain(section(root, "policies"));
    let nodes = nodes.filter_map(|node| Some((address_of(node)?.text().clone(), node)));
    let named = |key, mode: Mode| {
        section(root, key).map(move |entry| (format!("{}{}", mode.prefix(), entry.key).into(), entry))
    };
    let block = |(address, entry): (Str, &Entry)| {
        let Range { start, end } = entry.at();
        let first_line = file.line_of(start);
        let written = file.text[..file.text.floor_char_boundary(end)].trim_end();
        let column = start.saturating_sub(file.line_range(first_line).start);
        Block { address, column, first_line, last_line: file.line_of(written.len()) }
    };
    let all = nodes.chain(named("inputs", Mode::Input)).chain(named("outputs", Mode::Output));
    let mut blocks: Vec<Block> = all.map(block).collect();
    blocks.sort_by_key(|block| block.first_line);
    blocks
}

/// Where keys and scalars are written. A `#` there starts no comment.
fn gather_texts(node: &Node, texts: &mut Vec<Range<usize>>) {
    if matches!(node.content, Content::Scalar(..)) {
        texts.push(node.at.clone());
    }
    node.items().iter().for_each(|item| gather_texts(item, texts));
    for entry in node.entries() {
        texts.push(entry.key_at.clone());
        gather_texts(&entry.value, texts);
    }
}
