//! Rego text that keeps track of where it names rules and functions, however it is cut and joined.

use std::ops::Range;

#[derive(Clone, Default)]
pub(crate) struct Fragment {
    pub text: String,
    /// In order.
    pub references: Vec<Range<usize>>,
}

impl From<&str> for Fragment {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), references: Vec::new() }
    }
}

impl Fragment {
    pub(crate) fn append(&mut self, other: &Self) {
        let offset = self.text.len();
        self.references.extend(other.references.iter().map(|range| range.start + offset..range.end + offset));
        self.text.push_str(&other.text);
    }

    pub(crate) fn insert(&mut self, at: usize, text: &str) {
        self.text.insert_str(at, text);
        for range in self.references.iter_mut().rev().take_while(|range| range.start >= at) {
            *range = range.start + text.len()..range.end + text.len();
        }
    }

    pub(crate) fn split_off(&mut self, at: usize) -> Self {
        let first = self.references.partition_point(|range| range.start < at);
        let references =
            self.references.drain(first..).map(|range| range.start - at..range.end - at).collect();
        Self { text: self.text.split_off(at), references }
    }
}
