//! The order in which a body runs: as written, except that a statement waits for the variables it needs, as in OPA.
//! regorus would run some statements before their variables have values.
//!
//! Reproducer: `statement_order`.

use std::collections::{BTreeSet, VecDeque};

use regorus::unstable::{AssignOp, Expr, Literal, LiteralStmt, Query};

use crate::syntax::{children, index_names, mentions, pattern_names, statement_mentions, subject};
use crate::writer::Writer;

/// How far ahead to look for a statement that can run, which keeps the time linear.
const MAX_WAITING: usize = 100;

pub(crate) struct Queue<'e> {
    statements: VecDeque<&'e LiteralStmt>,
    /// The variables that a statement of this body may bind after they are first mentioned.
    awaited: BTreeSet<&'e str>,
}

impl<'e> Queue<'e> {
    pub(crate) fn new(query: &'e Query, writer: &Writer<'_>) -> Self {
        let mut awaited = BTreeSet::new();
        for statement in &query.stmts {
            awaited.extend(subject(statement).map(index_names).unwrap_or_default());
            awaited.extend(patterns(statement, writer).into_iter().flat_map(pattern_names));
        }
        awaited.remove("_");
        Self { statements: query.stmts.iter().collect(), awaited }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    pub(crate) fn next(&mut self, writer: &Writer<'_>) -> Option<&'e LiteralStmt> {
        for at in 0..self.statements.len().min(MAX_WAITING) {
            let statement = self.statements[at];
            if self.awaited.is_empty() || self.is_ready(statement, writer) {
                return self.statements.remove(at);
            }
            self.awaited.extend(declared(statement).into_iter().filter(|name| *name != "_"));
        }
        self.statements.pop_front()
    }

    fn is_ready(&self, statement: &LiteralStmt, writer: &Writer<'_>) -> bool {
        let is_negated = matches!(statement.literal, Literal::NotExpr { .. });
        let mut own = subject(statement).filter(|_| !is_negated).map(index_names).unwrap_or_default();
        own.extend(declared(statement));
        let is_met = |names: &[&str], pattern: &[&str]| {
            let is_missing = |name: &&str| self.awaited.contains(name) && writer.is_unbound(name);
            names.iter().all(|name| !is_missing(name) || own.contains(name) || pattern.contains(name))
        };
        let mut names = Vec::new();
        statement_mentions(statement, &mut names);
        let sides = patterns(statement, writer);
        let can_bind = |at: usize| {
            let mut other = Vec::new();
            sides.get(1 - at).into_iter().for_each(|side| mentions(side, &mut other));
            is_met(&names, &pattern_names(sides[at])) && is_met(&other, &[])
        };
        is_met(&names, &[]) || (0..sides.len()).any(can_bind)
    }
}

/// Both sides of `=`, or the output argument of a call.
fn patterns<'e>(statement: &'e LiteralStmt, writer: &Writer<'_>) -> Vec<&'e Expr> {
    let Literal::Expr { expr, .. } = &statement.literal else { return Vec::new() };
    match &**expr {
        Expr::AssignExpr { op: AssignOp::Eq, .. } => children(expr),
        _ => writer.output(expr).into_iter().collect(),
    }
}

fn declared(statement: &LiteralStmt) -> Vec<&str> {
    match &statement.literal {
        Literal::SomeIn { key, value, .. } => {
            key.iter().chain([value]).flat_map(|part| pattern_names(part)).collect()
        }
        Literal::Expr { expr, .. } => match &**expr {
            Expr::AssignExpr { op: AssignOp::ColEq, lhs, .. } => pattern_names(lhs),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
