//! regorus lets a key match an object pattern, as in `rows[{"a": a}]`, although it has more fields than the pattern.
//!
//! Reproducer: `object_index`.

use regorus::unstable::Expr;

use crate::instrument::Need;
use crate::writer::Writer;

impl Writer<'_> {
    /// Narrows the collection that has been written since `start` to the keys that have just the pattern's fields.
    pub(crate) fn narrow_to_pattern(&mut self, start: usize, pattern: &Expr) {
        if let Expr::Object { fields, .. } = pattern {
            self.write(",[");
            self.separated(fields, |writer, (_, key, _)| writer.expression(key, Need::Everything));
            self.surround(start, "__with_keys(", "])");
        }
    }
}
