//! What can be read from an item's instrumented text.

use super::compile::Item;

impl Item {
    fn after_name(&self) -> &str {
        self.text.trim_start_matches("default ").strip_prefix(&self.name).unwrap_or("")
    }

    pub(super) fn is_default(&self) -> bool {
        self.text.starts_with("default ")
    }

    pub(super) fn is_function(&self) -> bool {
        self.arity.is_some()
    }

    /// The lines that hold something to evaluate. A head that only opens a body does not.
    pub(super) fn statement_lines(&self) -> impl Iterator<Item = u32> {
        let is_statement = |line: &str| {
            let code = line.trim();
            let only_declares = code.starts_with("some ") && !code.contains(" in ");
            !(code.is_empty() || code.ends_with(" if {") || only_declares)
        };
        (self.line..).zip(self.text.lines()).filter(move |(_, line)| is_statement(line)).map(|(at, _)| at)
    }

    /// It collects a set or an object, which lacks a member where a condition fails.
    pub(super) fn is_partial(&self) -> bool {
        self.after_name().starts_with('[') || self.after_name().starts_with(" contains ")
    }

    /// It has a value even where a condition fails: a default, an `else` or a comprehension.
    pub(super) fn has_fallback(&self) -> bool {
        self.text.contains(" | ") || self.is_default() || self.text.contains(" else := ")
    }
}
