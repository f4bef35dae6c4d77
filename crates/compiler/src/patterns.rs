//! Writes assignments, and takes patterns apart one step at a time.
//!
//! regorus would pass over an unknown that a pattern looks into, and lets an object match a pattern with fewer keys.

use regorus::unstable::Expr;

use super::expressions::Need;
use super::facts::Fact;
use super::syntax::{children, pattern_names, variable};
use super::writer::Writer;

impl Writer<'_> {
    /// A statement that gives one variable its value.
    pub fn assign(&mut self, name: &str, operator: &str, value: &Expr, need: Need, is_last: bool) -> Fact {
        self.next_statement();
        self.write(&format!("{}{operator}", self.rendered(name)));
        let (start, is_postponed) = (self.text.len(), !is_last && self.shows_variable(value));
        let fact = self.expression(value, need);
        if is_postponed {
            self.surround(start, "[", "][0]");
        }
        self.bind(name, fact.clone());
        fact
    }

    /// regorus keeps to the written order, except that it postpones an assignment whose value could be a pattern.
    fn shows_variable(&self, value: &Expr) -> bool {
        let is_literal = matches!(value, Expr::Array { .. } | Expr::Object { .. });
        self.hoisted.contains_key(&value.eidx())
            || variable(value).is_some_and(|name| self.is_local(name))
            || (is_literal && children(value).into_iter().any(|child| self.shows_variable(child)))
    }

    /// `pattern := value` or `pattern = value`. `modifiers` apply to working out the value.
    pub fn unify(&mut self, pattern: &Expr, operator: &str, value: &Expr, modifiers: &str, is_last: bool) {
        match (variable(pattern), pattern, value) {
            // It is how version 0 asks whether a key is there.
            (Some("_"), ..) => {
                self.next_statement();
                let start = self.text.len();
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
                self.write(modifiers);
                return self.take_apart(pattern, operator, &name, &fact);
            }
        }
        self.write(modifiers);
    }

    /// `left = right`, of which either or neither may bind.
    pub fn equate(&mut self, left: &Expr, right: &Expr, modifiers: &str, is_last: bool) {
        if self.binds(left) {
            return self.unify(left, "=", right, modifiers, is_last);
        }
        if self.binds(right) {
            return self.unify(right, "=", left, modifiers, is_last);
        }
        self.next_statement();
        let start = self.text.len();
        let fact = self.expression(left, Need::Nothing);
        self.tested(start, &fact, ("==", "__eq"), right);
        self.write(modifiers);
    }

    /// Matches a pattern against the variable `name`.
    pub fn take_apart(&mut self, pattern: &Expr, operator: &str, name: &str, fact: &Fact) {
        if operator == ":=" {
            pattern_names(pattern).into_iter().for_each(|name| self.declare(name));
        }
        // Not a bare name, for the reason given at `shows_variable`.
        let value = if variable(pattern).is_some() { format!("[{name}][0]") } else { name.to_owned() };
        self.match_part(pattern, operator, &value, fact);
    }

    pub fn match_part(&mut self, pattern: &Expr, operator: &str, value: &str, fact: &Fact) {
        if variable(pattern) == Some("_") {
            return;
        }
        self.next_statement();
        let start = self.text.len();
        let (shape, parts): (String, Vec<(String, &Expr)>) = match pattern {
            _ if !self.binds(pattern) => {
                self.write(value);
                return drop(self.tested(start, fact, ("==", "__eq"), pattern));
            }
            Expr::Array { items, .. } => (
                items.len().to_string(),
                items.iter().enumerate().map(|(at, item)| (at.to_string(), &**item)).collect(),
            ),
            Expr::Object { fields, .. } => {
                let mut key = |key| self.captured(|writer| writer.expression(key, Need::Everything)).0;
                let parts: Vec<_> = fields.iter().map(|(_, name, part)| (key(name), &**part)).collect();
                let keys: Vec<&str> = parts.iter().map(|(key, _)| key.as_str()).collect();
                (format!("{{{}}}", keys.join(",")), parts)
            }
            _ => {
                let name = variable(pattern).unwrap_or("_");
                self.write(&format!("{}{operator}{value}", self.rendered(name)));
                return self.bind(name, fact.clone());
            }
        };
        self.write(&format!("{value},{shape}"));
        self.ask_host(start, "__shaped");
        for (key, part) in parts {
            self.match_part(part, operator, &format!("{value}[{key}]"), &fact.of_member());
        }
    }
}
