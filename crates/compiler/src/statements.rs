//! Writes the statements of a body, respelt where regorus would not give OPA's answer.

use regorus::unstable::{AssignOp, Expr, Literal, LiteralStmt, Query, WithModifier};

use super::expressions::Need;
use super::facts::Fact;
use super::order::Queue;
use super::syntax::{is_scalar, static_path, variable};
use super::writer::Writer;

impl Writer<'_> {
    /// `goes_on` says that the caller will add statements.
    pub fn statements(&mut self, query: &Query, goes_on: bool) {
        let mut queue = Queue::new(query, self);
        while let Some(statement) = queue.next(self) {
            self.next_statement();
            self.align(&statement.span);
            let before = self.mentions.unbound.len();
            self.statement(statement, queue.is_empty() && !goes_on);
            // An index binds its variable for the whole statement, as in `i == list[i]`.
            let mut unbound = self.mentions.unbound.split_off(before);
            unbound.retain(|(name, _)| self.is_unbound(name));
            self.mentions.unbound.append(&mut unbound);
        }
    }

    fn statement(&mut self, statement: &LiteralStmt, is_last: bool) {
        let modifiers: String = statement.with_mods.iter().map(|modifier| self.modifier(modifier)).collect();
        self.hoist_all(self.parts_to_hoist(&statement.literal), &modifiers);
        self.next_statement();
        match &statement.literal {
            Literal::SomeVars { vars, .. } => {
                let names: Vec<&str> = vars.iter().map(|name| name.text()).collect();
                let rendered: Vec<String> = names.iter().map(|name| self.rendered(name)).collect();
                self.write(&format!("some {}", rendered.join(",")));
                names.into_iter().for_each(|name| self.declare(name));
            }
            Literal::SomeIn { key, value, collection, .. } => {
                self.some(key.as_deref(), value, collection, &modifiers)
            }
            Literal::Expr { expr, .. } => self.condition(expr, &modifiers, is_last),
            Literal::NotExpr { expr, .. } => self.negation(expr, &modifiers),
            Literal::Every { key, value, domain, query, .. } => {
                let (key, value) = (key.as_ref().map(|key| key.text()), value.text());
                let member = self.rows("every", key, value, domain);
                self.write(" {");
                self.scoped(|writer| {
                    writer.bind(key.unwrap_or("_"), Fact::WHOLE);
                    writer.bind(value, member);
                    writer.statements(query, false);
                });
                self.write(&format!("}}{modifiers}"));
            }
        }
    }

    pub fn hoist_all(&mut self, parts: Vec<&Expr>, modifiers: &str) {
        for part in parts {
            let name = self.temporary();
            let fact = self.assign(&name, ":=", part, Need::Nothing, false);
            self.write(modifiers);
            self.hoisted.insert(part.eidx(), (name, fact));
        }
    }

    fn condition(&mut self, expr: &Expr, modifiers: &str, is_last: bool) {
        match (expr, self.output(expr)) {
            (Expr::AssignExpr { op: AssignOp::ColEq, lhs, rhs, .. }, _) => {
                self.unify(lhs, ":=", rhs, modifiers, is_last)
            }
            (Expr::AssignExpr { lhs, rhs, .. }, _) => self.equate(lhs, rhs, modifiers, is_last),
            (_, Some(output)) if self.binds(output) => {
                let name = self.temporary();
                self.write(&format!("{name}:="));
                let fact = self.result(expr);
                self.write(modifiers);
                self.take_apart(output, "=", &name, &fact);
            }
            _ => {
                self.expression(expr, Need::Truth);
                self.write(modifiers);
            }
        }
    }

    /// The head of a loop. Gives what is known of each member.
    fn rows(&mut self, keyword: &str, key: Option<&str>, value: &str, collection: &Expr) -> Fact {
        let key = key.filter(|key| *key != "_");
        let names: Vec<String> = key.into_iter().chain([value]).map(|name| self.rendered(name)).collect();
        self.write(&format!("{keyword} {} in ", names.join(",")));
        self.expression(collection, if key.is_some() { Need::Entries } else { Need::Members }).of_member()
    }

    fn some(&mut self, key: Option<&Expr>, value: &Expr, collection: &Expr, modifiers: &str) {
        let mut name = |pattern| variable(pattern).map_or_else(|| self.temporary(), str::to_owned);
        let (key, value) = (key.map(|key| (key, name(key))), (value, name(value)));
        let member = self.rows("some", key.as_ref().map(|(_, name)| name.as_str()), &value.1, collection);
        self.write(modifiers);
        for ((pattern, name), fact) in key.map(|key| (key, Fact::WHOLE)).into_iter().chain([(value, member)])
        {
            match variable(pattern) {
                Some(_) => self.bind(&name, fact),
                None => self.take_apart(pattern, ":=", &name, &fact),
            }
        }
    }

    /// A `not` that holds only because something is unknown is a guess, and the host is told so.
    fn negation(&mut self, expr: &Expr, modifiers: &str) {
        let (start, doubts) = (self.text.len(), self.doubts);
        self.write("not ");
        self.scoped(|writer| writer.expression(expr, Need::Truth));
        self.write(modifiers);
        let is_attribute = static_path(expr).is_some_and(|path| path.len() <= 3 && path[0] == "input");
        if self.doubts > doubts && !is_attribute {
            let mark = self.temporary();
            self.surround(start, &format!("{mark}:=__mark(0);"), &format!(";__assume({mark})"));
        }
    }

    /// The text of one `with`. regorus evaluates a mock under the `with` itself, so it is put in a variable first.
    fn modifier(&mut self, modifier: &WithModifier) -> String {
        let (line, mock) = (modifier.span.line, &*modifier.r#as);
        let target = static_path(&modifier.refr).map(|path| self.qualified(path)).unwrap_or_default();
        let is_input = target.first().is_some_and(|root| root == "input");
        self.mentions.replaces_input |= is_input;
        self.form.reads_whole_input |= is_input;
        // regorus must have a function or a rule to replace it, but does not run it.
        if target.first().is_some_and(|root| root == "data") {
            self.uses.insert(target.join("."));
        }
        let function = Some(self.callee(mock)).filter(|callee| callee.arity.is_some() && !is_input);
        let value = match function.filter(|_| !variable(mock).is_some_and(|name| self.is_local(name))) {
            Some(callee) => {
                if callee.class.is_none() {
                    self.note_use(&callee.name.split('.').map(str::to_owned).collect::<Vec<_>>(), line);
                }
                callee.name
            }
            None if is_scalar(mock) => self.captured(|writer| writer.expression(mock, Need::Nothing)).0,
            None => self.mock(mock, is_input),
        };
        let target =
            if target.is_empty() { modifier.refr.span().text().to_owned() } else { target.join(".") };
        format!(" with {target} as {value}")
    }

    /// Code that reads what is replaced counts on its holding no unknown; or for `input`, none at the top.
    fn mock(&mut self, mock: &Expr, is_input: bool) -> String {
        let name = self.temporary();
        let fact =
            self.assign(&name, ":=", mock, if is_input { Need::Nothing } else { Need::Everything }, false);
        if !fact.is_whole {
            self.write(&format!(";__frame({name})"));
        }
        name
    }
}
