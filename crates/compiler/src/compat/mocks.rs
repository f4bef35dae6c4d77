//! regorus evaluates a mock under the `with` that it belongs to. So the mock is put in a variable first.
//!
//! Reproducer: `mock_under_with`.

use regorus::unstable::Expr;

use crate::facts::Fact;
use crate::instrument::Need;
use crate::writer::Writer;

impl Writer<'_> {
    /// Writes the statement that works out a mock. Gives its variable.
    pub(crate) fn mock_variable(&mut self, mock: &Expr, need: Need) -> (String, Fact) {
        let name = self.temporary();
        let fact = self.assign(&name, ":=", mock, need, false);
        (name, fact)
    }
}
