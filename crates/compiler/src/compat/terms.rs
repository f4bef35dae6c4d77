//! regorus loses the whole result when a term of a head or a comprehension is undefined for one row. So the term
//! is worked out at the end of the body, and a variable takes its place.
//!
//! Reproducer: `undefined_term`.

use regorus::unstable::Expr;

use crate::facts::Fact;
use crate::fragment::Fragment;
use crate::instrument::Need;
use crate::syntax::{is_constant, variable};
use crate::writer::Writer;

/// A term of a head or a comprehension.
pub(crate) struct Term<'e> {
    /// `None` if it is written in place.
    name: Option<String>,
    expr: &'e Expr,
    need: Need,
}

impl Term<'_> {
    pub(crate) fn is_deferred(&self) -> bool {
        self.name.is_some()
    }
}

impl Writer<'_> {
    /// Writes a name in place of anything but a constant or a variable.
    pub(crate) fn term<'e>(&mut self, expr: &'e Expr, need: Need) -> Term<'e> {
        let own = variable(expr).filter(|name| need == Need::Nothing && !self.is_global(name));
        let name = (own.is_none() && !is_constant(expr)).then(|| self.temporary());
        match name.as_deref().or(own) {
            Some(name) => self.write(&self.rendered(name)),
            None => drop(self.plain(expr)),
        }
        Term { name, expr, need }
    }

    /// Ends a body with the terms that need it. Gives what is known of the last.
    pub(crate) fn define(&mut self, terms: &[Term<'_>]) -> Fact {
        let mut fact = Fact::WHOLE;
        for (at, term) in terms.iter().enumerate() {
            let is_last = !terms[at + 1..].iter().any(Term::is_deferred);
            fact = match &term.name {
                Some(name) => {
                    self.hoist_all(self.nested_parts(term.expr), &Fragment::default());
                    self.assign(name, ":=", term.expr, term.need, is_last)
                }
                None => self.captured(|writer| writer.plain(term.expr)).1,
            };
        }
        fact
    }
}
