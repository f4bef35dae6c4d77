//! regorus keeps to the written order, except that it postpones an assignment whose value could be a pattern.
//! Written as `[value][0]`, the value cannot be one.
//!
//! Reproducer: `postponed_assignment`.

use regorus::unstable::Expr;

use crate::syntax::{children, variable};
use crate::writer::Writer;

impl Writer<'_> {
    /// Keeps the assignment of what has been written since `start` in its place.
    pub(crate) fn prevent_postponing(&mut self, start: usize) {
        self.surround(start, "[", "][0]");
    }

    pub(crate) fn would_be_postponed(&self, value: &Expr) -> bool {
        let is_literal = matches!(value, Expr::Array { .. } | Expr::Object { .. });
        self.hoisted.contains_key(&value.eidx())
            || variable(value).is_some_and(|name| self.is_local(name))
            || (is_literal && children(value).into_iter().any(|child| self.would_be_postponed(child)))
    }
}
