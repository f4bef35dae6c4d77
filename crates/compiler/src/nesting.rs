//! How deep regorus may nest while it runs a program, counted as its interpreter counts.

use std::collections::BTreeMap;

use regorus::unstable::{Expr, Literal, Query, Rule, RuleHead};

use crate::syntax::{KEYWORDS, children, comprehension, subject, variable};
use crate::{CompileError, outline, parse};

/// A rule that nests deeper stops with an error.
pub const MAX_NESTING: usize = 64;

/// The deepest of all paths, whether or not an input takes it. `text` is one package that names no other.
pub fn deepest_nesting(text: &str) -> Result<usize, CompileError> {
    let module = parse("", text, &KEYWORDS)?;
    let mut program = Program::default();
    module.policy.iter().for_each(|rule| program.rules.entry(outline(rule).name).or_default().push(rule));
    let names: Vec<String> = program.rules.keys().cloned().collect();
    // The rule itself is one level, and binding a pattern may take two more.
    Ok(3 + names.iter().map(|name| program.named(name)).max().unwrap_or(0))
}

#[derive(Default)]
struct Program<'a> {
    rules: BTreeMap<String, Vec<&'a Rule>>,
    known: BTreeMap<String, usize>,
}

impl Program<'_> {
    fn named(&mut self, name: &str) -> usize {
        if let Some(depth) = self.known.get(name) {
            return *depth;
        }
        self.known.insert(name.into(), 0);
        let rules = self.rules.get(name).cloned().unwrap_or_default();
        let depth = rules.into_iter().map(|rule| self.rule(rule)).max().unwrap_or(0);
        self.known.insert(name.into(), depth);
        depth
    }

    fn rule(&mut self, rule: &Rule) -> usize {
        let (head, bodies) = match rule {
            Rule::Spec { head, bodies, .. } => (head, bodies),
            Rule::Default { value, .. } => return self.expression(value),
        };
        let output = match head {
            RuleHead::Set { key, .. } => key.as_deref(),
            RuleHead::Compr { assign, .. } | RuleHead::Func { assign, .. } => {
                assign.as_ref().map(|it| &*it.value)
            }
        };
        let alone = 1 + output.map_or(0, |it| self.expression(it));
        let each = bodies.iter().map(|body| {
            let output = body.assign.as_ref().map(|it| &*it.value).or(output);
            self.query(&body.query, output.into_iter().collect())
        });
        each.max().unwrap_or(alone)
    }

    fn query(&mut self, query: &Query, outputs: Vec<&Expr>) -> usize {
        let output = 1 + outputs.into_iter().map(|it| self.expression(it)).max().unwrap_or(0);
        let statements = query.stmts.iter().map(|statement| match (&statement.literal, subject(statement)) {
            (Literal::Every { query, domain, .. }, _) => {
                self.query(query, Vec::new()).max(self.expression(domain))
            }
            (Literal::Expr { .. } | Literal::NotExpr { .. }, Some(call @ Expr::Call { .. })) => {
                self.expression(call) - 1
            }
            (_, other) => other.map_or(0, |it| self.expression(it)),
        });
        1 + statements.fold(output, usize::max)
    }

    fn expression(&mut self, expr: &Expr) -> usize {
        let inner = children(expr).into_iter().map(|child| self.expression(child)).max().unwrap_or(0);
        1 + match (expr, comprehension(expr), variable(expr)) {
            (Expr::Call { fcn, .. }, ..) => 1 + inner.max(variable(fcn).map_or(0, |name| self.named(name))),
            (_, Some((terms, query)), _) => self.query(query, terms),
            (.., Some(name)) if self.rules.contains_key(name) => 1 + self.named(name),
            _ => inner,
        }
    }
}
