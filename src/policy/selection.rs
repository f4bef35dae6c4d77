//! `--only` and `--skip`.

use super::pattern::wildcard_matches;
use crate::model::{Code, Diagnostic};

/// Remembers which patterns have matched, since one that never does is a mistake.
pub struct Selection<'a> {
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
    fn matches(&mut self, id: &str, benchmarks: &[String]) -> bool {
        let first_words = format!("{} *", self.text.to_lowercase());
        let is_benchmark = |own: &String| wildcard_matches(&first_words, &format!("{} ", own.to_lowercase()));
        let matches = wildcard_matches(self.text, id) || benchmarks.iter().any(is_benchmark);
        self.has_matched |= matches;
        matches
    }
}

impl<'a> Selection<'a> {
    pub fn new(only: &'a [String], skip: &'a [String], off: &'a [String]) -> Self {
        let patterns =
            |all: &'a [String]| all.iter().map(|text| Pattern { text, has_matched: false }).collect();
        Self {
            only: patterns(only),
            skip: patterns(skip),
            off: off.iter().filter(|id| !only.contains(id)).collect(),
        }
    }

    pub fn selects(&mut self, id: &str, benchmarks: impl FnOnce() -> Vec<String>) -> bool {
        let is_on = self.off.iter().all(|off| *off != id);
        if self.only.is_empty() && self.skip.is_empty() {
            return is_on;
        }
        let benchmarks = benchmarks();
        let is_named = |patterns: &mut [Pattern<'_>]| {
            patterns
                .iter_mut()
                .map(|pattern| pattern.matches(id, &benchmarks))
                .filter(|matches| *matches)
                .count()
                > 0
        };
        let (is_chosen, is_skipped) = (is_named(&mut self.only), is_named(&mut self.skip));
        (is_chosen || self.only.is_empty()) && !is_skipped && is_on
    }

    pub fn unmatched(&self) -> impl Iterator<Item = Diagnostic> {
        let only = self.only.iter().map(|pattern| ("--only", pattern));
        let all = only.chain(self.skip.iter().map(|pattern| ("--skip", pattern)));
        all.filter(|(_, pattern)| !pattern.has_matched).map(|(flag, pattern)| {
            let message =
                format!("{flag} {} matches no rule; `driftgate policy list` shows them", pattern.text);
            Diagnostic::error(Code::EmptySelection, message, None)
        })
    }
}
