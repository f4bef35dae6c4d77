//! Writes the statements of a body.

use regorus::unstable::{AssignOp, Expr, Literal, LiteralStmt, Query, WithModifier};

use crate::compat::Queue;
use crate::error::CompileError;
use crate::facts::Fact;
use crate::fragment::Fragment;
use crate::instrument::Need;
use crate::syntax::{is_scalar, static_path, variable};
use crate::writer::Writer;

/// regorus's time to order them grows with their square.
const MAX_STATEMENTS: usize = 2_000;

impl Writer<'_> {
    /// `goes_on` says that the caller will add statements.
    pub(crate) fn statements(&mut self, query: &Query, goes_on: bool) {
        if query.stmts.len() > MAX_STATEMENTS {
            let message = format!("this body has more than {MAX_STATEMENTS} statements, which is the limit");
            self.refusal = Some(CompileError { line: query.span.line, message });
            return;
        }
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
        if !matches!(statement.literal, Literal::SomeVars { .. }) {
            self.record_statement();
        }
        let mut modifiers = Fragment::default();
        for modifier in &statement.with_mods {
            modifiers.append(&self.modifier(modifier));
        }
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
                let key = key.as_ref().map(|key| key.text());
                let value = value.text();
                let member = self.rows("every", key, value, domain);
                self.write(" {");
                self.scoped(|writer| {
                    writer.bind(key.unwrap_or("_"), Fact::WHOLE);
                    writer.bind(value, member);
                    writer.statements(query, false);
                });
                self.write("}");
                self.append(&modifiers);
            }
        }
    }

    fn condition(&mut self, expr: &Expr, modifiers: &Fragment, is_last: bool) {
        match (expr, self.output(expr)) {
            (Expr::AssignExpr { op: AssignOp::ColEq, lhs, rhs, .. }, _) => {
                self.unify(lhs, ":=", rhs, modifiers, is_last)
            }
            (Expr::AssignExpr { lhs, rhs, .. }, _) => self.equate(lhs, rhs, modifiers, is_last),
            (_, Some(output)) if self.binds(output) => {
                let name = self.temporary();
                self.write(&format!("{name}:="));
                let fact = self.result(expr);
                self.append(modifiers);
                self.take_apart(output, "=", &name, &fact);
            }
            _ => {
                self.expression(expr, Need::Truth);
                self.append(modifiers);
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

    fn some(&mut self, key: Option<&Expr>, value: &Expr, collection: &Expr, modifiers: &Fragment) {
        let mut name = |pattern| variable(pattern).map_or_else(|| self.temporary(), str::to_owned);
        let key = key.map(|key| (key, name(key)));
        let value = (value, name(value));
        let member = self.rows("some", key.as_ref().map(|(_, name)| name.as_str()), &value.1, collection);
        self.append(modifiers);
        for ((pattern, name), fact) in key.map(|key| (key, Fact::WHOLE)).into_iter().chain([(value, member)])
        {
            match variable(pattern) {
                Some(_) => self.bind(&name, fact),
                None => self.take_apart(pattern, ":=", &name, &fact),
            }
        }
    }

    /// The text of one `with`. Any statement that its mock needs is written now.
    fn modifier(&mut self, modifier: &WithModifier) -> Fragment {
        let mock = &*modifier.r#as;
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
                let path: Vec<String> = callee.name.split('.').map(str::to_owned).collect();
                if callee.class.is_none() {
                    self.record_use(&path, modifier.span.line);
                }
                self.captured(|writer| writer.write_path(&path)).0
            }
            None if is_scalar(mock) => self.captured(|writer| writer.expression(mock, Need::Nothing)).0,
            None => Fragment::from(&*self.guarded_mock(mock, is_input)),
        };
        let (code, ()) = self.captured(|writer| {
            writer.write(" with ");
            if target.is_empty() {
                writer.write(modifier.refr.span().text());
            } else {
                writer.write_path(&target);
            }
            writer.write(" as ");
            writer.append(&value);
        });
        code
    }
}
