//! `--only`, `--skip` and the rules that the configuration turns off.

use super::Options;
use crate::model::{Code, Diagnostic, wildcard};

/// Remembers which patterns have matched, since one that never does is a mistake.
pub(super) struct Selection<'a> {
    only: Vec<Pattern<'a>>,
    skip: Vec<Pattern<'a>>,
    off: Vec<&'a String>,
}

struct Pattern<'a> {
    text: &'a str,
    has_matched: bool,
}

impl Pattern<'_> {
    /// A benchmark is also named by its first words, in any case.
    fn matches(&self, id: &str, benchmarks: &[String]) -> bool {
        let is_benchmark = |benchmark: &String| {
            let first_words = format!("{} *", self.text.to_lowercase());
            wildcard::matches(&first_words, &format!("{} ", benchmark.to_lowercase()))
        };
        wildcard::matches(self.text, id) || benchmarks.iter().any(is_benchmark)
    }
}

/// Whether any pattern matches. Each one that does remembers it.
fn mark_matches(patterns: &mut [Pattern<'_>], id: &str, benchmarks: &[String]) -> bool {
    let mut any = false;
    for pattern in patterns.iter_mut().filter(|pattern| pattern.matches(id, benchmarks)) {
        pattern.has_matched = true;
        any = true;
    }
    any
}

impl<'a> Selection<'a> {
    pub(super) fn new(Options { only, skip, off, .. }: &'a Options) -> Self {
        let patterns =
            |all: &'a [String]| all.iter().map(|text| Pattern { text, has_matched: false }).collect();
        Self {
            only: patterns(only),
            skip: patterns(skip),
            off: off.iter().filter(|id| !only.contains(id)).collect(),
        }
    }

    /// `benchmarks` is called only if there are patterns, since it may have to parse the rule's metadata.
    pub(super) fn selects(&mut self, id: &str, benchmarks: &dyn Fn() -> Vec<String>) -> bool {
        if self.only.is_empty() && self.skip.is_empty() {
            return !self.is_off(id);
        }
        let benchmarks = benchmarks();
        let is_chosen = mark_matches(&mut self.only, id, &benchmarks);
        let is_skipped = mark_matches(&mut self.skip, id, &benchmarks);
        (is_chosen || self.only.is_empty()) && !is_skipped && !self.is_off(id)
    }

    /// Drops the patterns that have matched a rule, and leaves the others for the rules still to come.
    pub(super) fn drop_matched(&mut self) {
        self.only.retain(|pattern| !pattern.has_matched);
        self.skip.retain(|pattern| !pattern.has_matched);
    }

    pub(super) fn only_names(&mut self, id: &str) -> bool {
        mark_matches(&mut self.only, id, &[])
    }

    pub(super) fn skip_names(&mut self, id: &str) -> bool {
        mark_matches(&mut self.skip, id, &[])
    }

    pub(super) fn is_off(&self, id: &str) -> bool {
        self.off.iter().any(|off| *off == id)
    }

    pub(super) fn unmatched(&self) -> impl Iterator<Item = Diagnostic> {
        let only = self.only.iter().map(|pattern| ("--only", pattern));
        let all = only.chain(self.skip.iter().map(|pattern| ("--skip", pattern)));
        all.filter(|(_, pattern)| !pattern.has_matched).map(|(flag, pattern)| {
            let message =
                format!("{flag} {} matches no rule; `driftgate policy list` shows them", pattern.text);
            Diagnostic::error(Code::EmptySelection, message, None)
        })
    }
}
