//! regorus confuses a variable with a rule of the same name, or with a keyword.
//!
//! Reproducer: `shadowed_rule`.

use crate::syntax::KEYWORDS;
use crate::writer::Writer;

impl Writer<'_> {
    /// A variable's name as it is written out.
    pub(crate) fn rendered(&self, name: &str) -> String {
        let clashes = self.is_global(name) || KEYWORDS.contains(&name);
        format!("{name}{}", if clashes { "__" } else { "" })
    }
}
