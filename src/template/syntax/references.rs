//! What an expression refers to, as a plan lists it.

use std::collections::BTreeSet;

use super::{Accessor, Body, Expr, ExprKind, Loop, Part};
use crate::model::{InstanceKey, Span, Str};

/// A longer traversal is cut here, since each of its prefixes is listed.
const MAX_STEPS: usize = 32;

#[derive(Default)]
pub struct References {
    /// Each traversal as far as it is constant, such as `aws_vpc.main.id`.
    pub written: Vec<String>,
    /// Each of those followed by its prefixes, down to the object that it starts from.
    pub all: Vec<String>,
    /// The functions that are called.
    pub calls: Vec<(Str, Span)>,
    loop_variables: Vec<Str>,
}

impl Body {
    /// The kinds of its nested blocks, apart from `dynamic`.
    pub fn block_kinds(&self) -> BTreeSet<&Str> {
        self.blocks.iter().map(|block| &block.kind).filter(|kind| &***kind != "dynamic").collect()
    }
}

impl References {
    pub fn of(expr: &Expr) -> Self {
        let mut references = Self::default();
        references.expression(expr);
        references
    }

    pub fn in_bodies<'a>(bodies: impl Iterator<Item = &'a Body>) -> Self {
        let mut references = Self::default();
        bodies.for_each(|body| references.body(body));
        references
    }

    /// Whether the expression refers to no name and calls no function.
    pub fn is_constant(&self) -> bool {
        self.written.is_empty() && self.calls.is_empty()
    }

    fn body(&mut self, body: &Body) {
        self.each(body.attributes.iter().map(|attribute| &attribute.value));
        body.blocks.iter().for_each(|block| self.body(&block.body));
    }

    fn each<'a>(&mut self, all: impl IntoIterator<Item = &'a Expr>) {
        all.into_iter().for_each(|expr| self.expression(expr));
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Literal(_) => {}
            ExprKind::Name(name) => self.traversal(name, &[]),
            ExprKind::Traverse(start, accessors) => {
                match &start.kind {
                    ExprKind::Name(name) => self.traversal(name, accessors),
                    _ => self.expression(start),
                }
                self.each(accessors.iter().filter_map(|accessor| match accessor {
                    Accessor::Index(key) => Some(key),
                    _ => None,
                }));
            }
            ExprKind::Tuple(items) => self.each(items),
            ExprKind::Object(entries) => self.each(entries.iter().flat_map(|(key, value)| [key, value])),
            ExprKind::Template(parts) => self.parts(parts),
            ExprKind::Call(call) => {
                self.calls.push((call.name.clone(), expr.span));
                self.each(&call.arguments);
            }
            ExprKind::Unary(_, operand) => self.expression(operand),
            ExprKind::Binary(_, operands) => self.each(operands.iter()),
            ExprKind::Conditional(operands) => self.each(operands.iter()),
            ExprKind::For(each) => self.within(&each.over, |references| {
                references.each(each.key.iter().chain([&each.value]).chain(&each.condition));
            }),
        }
    }

    fn parts(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Text(_) => {}
                Part::Interpolation(expr) => self.expression(expr),
                Part::If { condition, then, otherwise } => {
                    self.expression(condition);
                    self.parts(then);
                    self.parts(otherwise);
                }
                Part::For { over, body } => self.within(over, |references| references.parts(body)),
            }
        }
    }

    fn within(&mut self, over: &Loop, visit: impl FnOnce(&mut Self)) {
        self.expression(&over.collection);
        let outer = self.loop_variables.len();
        self.loop_variables.extend(over.key_name.iter().chain([&over.value_name]).cloned());
        visit(self);
        self.loop_variables.truncate(outer);
    }

    fn traversal(&mut self, name: &Str, accessors: &[Accessor]) {
        if self.loop_variables.contains(name) {
            return;
        }
        let step = |accessor: &Accessor| match accessor {
            Accessor::Attribute(name) => Some(format!(".{name}")),
            Accessor::Index(Expr { kind: ExprKind::Literal(key), .. }) => match key.as_str() {
                Some(key) => Some(InstanceKey::Name(key.into()).to_string()),
                None => Some(format!("[{}]", key.as_number()?)),
            },
            _ => None,
        };
        let steps: Vec<String> = accessors.iter().take(MAX_STEPS).map_while(step).collect();
        let to_object = match &**name {
            "self" => 0,
            "data" | "ephemeral" => 2,
            _ => 1,
        };
        let prefix = |length: usize| format!("{name}{}", steps[..length].concat());
        self.written.push(prefix(steps.len()));
        self.all.extend((to_object.min(steps.len())..=steps.len()).rev().map(prefix));
    }
}
