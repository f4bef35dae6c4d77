//! Writes assignments, and takes patterns apart one step at a time.
//!
//! The host checks the shape at each step, since regorus would pass over an unknown that a pattern looks into.

use regorus::unstable::Expr;

use crate::facts::Fact;
use crate::fragment::Fragment;
use crate::instrument::Need;
use crate::syntax::{pattern_names, variable};
use crate::writer::Writer;

impl Writer<'_> {
    /// A statement that gives one variable its value.
    pub(crate) fn assign(
        &mut self,
        name: &str,
        operator: &str,
        value: &Expr,
        need: Need,
        is_last: bool,
    ) -> Fact {
        self.next_statement();
        self.record_statement();
        self.write(&format!("{}{operator}", self.rendered(name)));
        let start = self.position();
        let is_postponed = !is_last && self.would_be_postponed(value);
        let fact = self.expression(value, need);
        if is_postponed {
            self.prevent_postponing(start);
        }
        self.bind(name, fact.clone());
        fact
    }

    /// `pattern := value` or `pattern = value`. `modifiers` apply to working out the value.
    pub(crate) fn unify(
        &mut self,
        pattern: &Expr,
        operator: &str,
        value: &Expr,
        modifiers: &Fragment,
        is_last: bool,
    ) {
        match (variable(pattern), pattern, value) {
            // It is how version 0 asks whether a key is there.
            (Some("_"), ..) => {
                self.next_statement();
                let start = self.position();
                self.expression(value, Need::Nothing);
                self.ask_host(start, "__present");
            }
            (Some(name), ..) => drop(self.assign(name, operator, value, Need::Nothing, is_last)),
            (_, Expr::Array { items: left, .. }, Expr::Array { items: right, .. })
                if operator == "=" && left.len() == right.len() =>
            {
                return left
                    .iter()
                    .zip(right)
                    .for_each(|(left, right)| self.equate(left, right, modifiers, false));
            }
            _ => {
                let name = self.temporary();
                let fact = self.assign(&name, ":=", value, Need::Nothing, false);
                self.append(modifiers);
                return self.take_apart(pattern, operator, &name, &fact);
            }
        }
        self.append(modifiers);
    }

    /// `left = right`, of which either or neither may bind.
    pub(crate) fn equate(&mut self, left: &Expr, right: &Expr, modifiers: &Fragment, is_last: bool) {
        if self.binds(left) {
            return self.unify(left, "=", right, modifiers, is_last);
        }
        if self.binds(right) {
            return self.unify(right, "=", left, modifiers, is_last);
        }
        self.next_statement();
        let start = self.position();
        let fact = self.expression(left, Need::Nothing);
        self.tested(start, &fact, ("==", "__eq"), right);
        self.append(modifiers);
    }

    /// Matches a pattern against the variable `name`.
    pub(crate) fn take_apart(&mut self, pattern: &Expr, operator: &str, name: &str, fact: &Fact) {
        if operator == ":=" {
            pattern_names(pattern).into_iter().for_each(|name| self.declare(name));
        }
        let (value, ()) = self.captured(|writer| {
            let start = writer.position();
            writer.write(name);
            if variable(pattern).is_some() {
                writer.prevent_postponing(start);
            }
        });
        self.match_part(pattern, operator, &value, fact);
    }

    pub(crate) fn match_part(&mut self, pattern: &Expr, operator: &str, value: &Fragment, fact: &Fact) {
        if variable(pattern) == Some("_") {
            return;
        }
        self.next_statement();
        let start = self.position();
        self.record_statement();
        if !self.binds(pattern) {
            self.append(value);
            self.tested(start, fact, ("==", "__eq"), pattern);
            return;
        }
        let parts: Vec<(Fragment, &Expr)> = match pattern {
            Expr::Array { items, .. } => {
                self.append(value);
                self.write(&format!(",{}", items.len()));
                items
                    .iter()
                    .enumerate()
                    .map(|(at, item)| (Fragment::from(&*at.to_string()), &**item))
                    .collect()
            }
            Expr::Object { fields, .. } => {
                let mut key = |key| self.captured(|writer| writer.expression(key, Need::Everything)).0;
                let parts: Vec<_> = fields.iter().map(|(_, name, part)| (key(name), &**part)).collect();
                self.append(value);
                self.write(",{");
                self.separated(&parts, |writer, (key, _)| {
                    writer.append(key);
                    Fact::WHOLE
                });
                self.write("}");
                parts
            }
            _ => {
                let name = variable(pattern).unwrap_or("_");
                self.write(&format!("{}{operator}", self.rendered(name)));
                self.append(value);
                return self.bind(name, fact.clone());
            }
        };
        self.ask_host(start, "__shaped");
        for (key, part) in parts {
            let (member, ()) = self.captured(|writer| {
                writer.append(value);
                writer.write("[");
                writer.append(&key);
                writer.write("]");
            });
            self.match_part(part, operator, &member, &fact.of_member());
        }
    }
}
