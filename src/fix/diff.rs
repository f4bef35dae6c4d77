//! A unified diff that shows no secret. A hunk's context ends before a line that holds one, so the diff still applies.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use super::files::EditedFile;
use crate::model::Quoted;
use crate::redact::MASK;

const CONTEXT: usize = 3;

/// Gives a line as it may be shown, or `None` if that is as it stands. It is told the number of the old line that
/// this one is, or that it takes the place of.
type Mask<'a> = dyn Fn(&str, Option<usize>) -> Option<String> + 'a;

struct Hunk {
    old: Range<usize>,
    new: Range<usize>,
    changes: Vec<DiffOp>,
}

/// Also says whether a changed line had to be masked, so that the diff cannot be applied.
pub fn unified_diff(file: &EditedFile, mask: &Mask<'_>) -> (String, bool) {
    let old: Vec<&str> = file.old_text.as_deref().unwrap_or("").split_inclusive('\n').collect();
    let new: Vec<&str> = file.new_text.split_inclusive('\n').collect();
    let masked =
        |line: &str, at: Option<usize>| mask(line.trim_end_matches(['\r', '\n']), at.map(|at| at + 1));
    // A CI runner takes a line that starts with `::` for a command, even after a space.
    let is_plain = |at: usize| masked(old[at], Some(at)).is_none() && !old[at].trim_start().starts_with("::");
    let name = |side: &str| match format!("{side}/{}", file.name) {
        name if name.contains(|c: char| c.is_control() || c == '"') => Quoted(&name).to_string(),
        name if name.contains(' ') => name + "\t",
        name => name,
    };
    let from = if file.old_text.is_some() { name("a") } else { "/dev/null".into() };
    let (mut text, mut is_masked) = (format!("--- {from}\n+++ {}\n", name("b")), false);
    for hunk in hunks(&old, &new, &is_plain) {
        let place = |range: &Range<usize>| {
            format!("{},{}", range.start + usize::from(!range.is_empty()), range.len())
        };
        let _ = writeln!(text, "@@ -{} +{} @@", place(&hunk.old), place(&hunk.new));
        let mut push = |sign: char, line: &str, shown: Option<String>| {
            is_masked |= shown.is_some();
            let line = shown.map_or(Cow::Borrowed(line), |it| (it + "\n").into());
            let end = if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            let _ = write!(text, "{sign}{line}{end}");
        };
        let mut done = hunk.old.start;
        for change in &hunk.changes {
            let (removed, added) = (change.old_range(), change.new_range());
            old[done..removed.start].iter().for_each(|line| push(' ', line, None));
            let shown: Vec<Option<String>> = removed.clone().map(|at| masked(old[at], Some(at))).collect();
            // What is secret in an old line is so in the lines that are made from it.
            let is_secret = shown.iter().any(Option::is_some);
            removed.clone().zip(shown).for_each(|(at, shown)| push('-', old[at], shown));
            for line in &new[added] {
                let withheld = || {
                    format!(
                        "{}{MASK}",
                        line.split_inclusive('=').next().filter(|it| it.len() < line.len()).unwrap_or("")
                    )
                };
                push('+', line, is_secret.then(withheld).or_else(|| masked(line, None)));
            }
            done = removed.end;
        }
        old[done..hunk.old.end].iter().for_each(|line| push(' ', line, None));
    }
    (text, is_masked)
}

/// `patch` wants as much context after a change as before it.
fn hunks(old: &[&str], new: &[&str], is_plain: &dyn Fn(usize) -> bool) -> Vec<Hunk> {
    let mut changes = capture_diff_slices(Algorithm::Patience, old, new);
    changes.retain(|change| change.tag() != DiffTag::Equal);
    let are_near = |a: &DiffOp, b: &DiffOp| {
        let mut between = a.old_range().end..b.old_range().start;
        between.len() <= 2 * CONTEXT && between.all(is_plain)
    };
    let hunk = |changes: &[DiffOp]| {
        let (first, last) = (changes.first()?, changes.last()?);
        let (start, end) = (first.old_range().start, last.old_range().end);
        let is_free = |distance: &usize| {
            start.checked_sub(distance + 1).is_none_or(is_plain)
                && (end + distance >= old.len() || is_plain(end + distance))
        };
        let context = (0..CONTEXT).take_while(is_free).count();
        let (above, below) = (context.min(start), context.min(old.len() - end));
        let new = first.new_range().start - above..last.new_range().end + below;
        Some(Hunk { old: start - above..end + below, new, changes: changes.to_vec() })
    };
    changes.chunk_by(are_near).filter_map(hunk).collect()
}
