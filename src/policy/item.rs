//! What whole-document policies need to know of an item's instrumented text.

use super::compile::Item;

impl Item {
    fn after_name(&self) -> &str {
        self.text.trim_start_matches("default ").strip_prefix(&self.name).unwrap_or("")
    }

    pub(super) fn is_default(&self) -> bool {
        self.text.starts_with("default ")
    }

    /// `walk` only hands on what it meets, so one unknown must not stop it for a whole plan.
    pub(super) fn let_walk_pass_unknowns(&mut self) {
        self.text = self.text.replace("walk(__known(", "walk(__open(");
    }

    pub(super) fn is_function(&self) -> bool {
        self.after_name().starts_with('(')
    }

    /// It collects a set or an object, which lacks a member where a condition fails.
    pub(super) fn is_partial(&self) -> bool {
        self.after_name().starts_with('[') || self.after_name().starts_with(" contains ")
    }

    /// It has a value even where a condition fails: a default, an `else` or a comprehension.
    pub(super) fn has_fallback(&self) -> bool {
        // A `not` is instrumented with a comprehension of its own.
        let has_comprehension = self.text.matches(" | ").count() > self.text.matches("__not(").count();
        has_comprehension || self.is_default() || self.text.contains("} else")
    }
}
