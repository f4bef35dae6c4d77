//! What a run has read so far.

use super::drift::Source;
use crate::model::{Diagnostic, Level, Results, Stack};

/// Results that are final, and the stacks whose drift can only be explained once all have been read.
#[derive(Default)]
pub struct Gathered {
    pub results: Results,
    pub(super) stacks: Vec<(Stack, Source)>,
}

impl Gathered {
    pub(super) fn stack(stack: Stack, source: Source) -> Self {
        Self { results: Results::default(), stacks: vec![(stack, source)] }
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.results.absorb(other.results);
        self.stacks.append(&mut other.stacks);
    }

    pub fn count_stacks(&self) -> usize {
        self.results.stacks + self.stacks.len()
    }

    pub fn count_errors(&self) -> usize {
        let of_stacks = self.stacks.iter().flat_map(|(stack, _)| &stack.problems);
        of_stacks.chain(&self.results.problems).filter(|problem| problem.level == Level::Error).count()
    }
}

impl From<Results> for Gathered {
    fn from(results: Results) -> Self {
        Self { results, stacks: Vec::new() }
    }
}

impl From<Diagnostic> for Gathered {
    fn from(problem: Diagnostic) -> Self {
        Results::from(problem).into()
    }
}

impl FromIterator<Gathered> for Gathered {
    fn from_iter<I: IntoIterator<Item = Gathered>>(parts: I) -> Self {
        let mut all = Self::default();
        parts.into_iter().for_each(|part| all.absorb(part));
        all
    }
}
