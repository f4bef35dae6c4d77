//! `tofu fmt` aligns the comments at the ends of neighbouring lines, so a value of another width moves them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::bytes::Splices;
use super::files::ParsedFile;

/// A line of code with a comment after it.
struct Commented {
    line: usize,
    /// The spaces before the comment.
    gap: Range<usize>,
    /// Of the code, in characters.
    width: usize,
}

/// The new gaps of the comments that were aligned before. Those that were not are left alone.
pub(super) fn realigned(file: &ParsedFile, splices: &Splices) -> Splices {
    let (source, text) = (&file.source, &file.source.text);
    let mut growth = BTreeMap::<usize, (usize, usize)>::new();
    for (range, new) in splices {
        let old = text.get(range.clone()).unwrap_or_default();
        if !old.contains('\n') && !new.contains('\n') {
            let (added, removed) = growth.entry(source.line_of(range.start)).or_default();
            (*added, *removed) = (*added + new.chars().count(), *removed + old.chars().count());
        }
    }
    let commented =
        file.comments.iter().filter(|it| !text[it.start..].starts_with("/*")).filter_map(|comment| {
            let line = source.line_of(comment.start);
            let start = source.line_range(line).start;
            let code = text[start..comment.start].trim_end_matches(' ');
            (!code.trim().is_empty()).then(|| Commented {
                line,
                gap: start + code.len()..comment.start,
                width: code.chars().count(),
            })
        });
    let commented: Vec<Commented> = commented.collect();
    let mut gaps = Splices::new();
    for run in commented.chunk_by(|above, below| above.line + 1 == below.line) {
        let column = run.iter().map(|it| it.width + 1).max().unwrap_or(0);
        if run.iter().any(|it| it.width + it.gap.len() != column) {
            continue;
        }
        let width = |it: &Commented| {
            growth
                .get(&it.line)
                .map_or(it.width, |(added, removed)| (it.width + added).saturating_sub(*removed))
        };
        let column = run.iter().map(|it| width(it) + 1).max().unwrap_or(0);
        let moved = run.iter().filter(|it| column - width(it) != it.gap.len());
        let is_free = |it: &&Commented| {
            let before = splices.partition_point(|(range, _)| range.start < it.gap.end);
            before.checked_sub(1).is_none_or(|at| splices[at].0.end <= it.gap.start)
        };
        gaps.extend(moved.filter(is_free).map(|it| (it.gap.clone(), " ".repeat(column - width(it)))));
    }
    gaps
}
