//! Works out the type of an expression that failed. Terraform still converts the other arm of a conditional to
//! it: `true ? 1 : "${null}%"` is a string.

use super::evaluator::{At, EvalResult, Evaluator, Failure, failed};
use super::expression::text_of;
use super::instance::Scope;
use super::loops::{Members, keyed};
use super::operators::{common_type, unless_limit};
use super::traverse::index;
use crate::model::{Cause, Kind, SeqKind, Span, Type, Unknown, Value};
use crate::template::error::Error;
use crate::template::syntax::{Accessor, BinaryOperator as Op, Expr, ExprKind, For, UnaryOperator};

impl Evaluator<'_> {
    /// A placeholder value that has the failed expression's type.
    pub(crate) fn stand_in(&self, expr: &Expr, scope: &Scope<'_>) -> EvalResult {
        let part = |expr: &Expr| self.value_or_stand_in(expr, scope).map(as_element);
        let ty = match &expr.kind {
            ExprKind::Template(_) => Type::String,
            ExprKind::Conditional(parts) => {
                let arm = |at: usize| self.value_or_stand_in(&parts[at], scope);
                common_type(&arm(1)?, &arm(2)?).unwrap_or_default()
            }
            ExprKind::Unary(UnaryOperator::Negate, _)
            | ExprKind::Binary(Op::Add | Op::Subtract | Op::Multiply | Op::Divide | Op::Modulo, _) => {
                Type::Number
            }
            ExprKind::Unary(..) | ExprKind::Binary(..) => Type::Bool,
            ExprKind::Tuple(items) => {
                return Ok(Value::tuple(items.iter().map(part).collect::<EvalResult<_>>()?));
            }
            ExprKind::Object(entries) => {
                let entries =
                    entries.iter().map(|(key, value)| Ok(text_of(&part(key)?).zip(Some(part(value)?))));
                return Ok(entries.collect::<EvalResult<Option<_>>>()?.map_or_else(failed, Value::object));
            }
            ExprKind::For(each) => return or_failed(self.failed_loop(each, scope)),
            ExprKind::Traverse(start, accessors) => {
                return or_failed(self.failed_traversal(start, accessors, expr.span, scope));
            }
            _ => Type::Any,
        };
        Ok(Unknown::new(ty, Cause::Error).into())
    }

    fn value_or_stand_in(&self, expr: &Expr, scope: &Scope<'_>) -> EvalResult {
        if matches!(expr.kind, ExprKind::Tuple(_) | ExprKind::Object(_) | ExprKind::Conditional(_)) {
            return self.stand_in(expr, scope);
        }
        match self.evaluate(expr, scope) {
            Err(Failure { error: Error::Invalid(_), .. }) => self.stand_in(expr, scope),
            // Terraform may have a value here, of any type.
            outcome => Ok(unless_limit(outcome)?.unwrap_or_else(|_| Unknown::derived(Type::Any, []).into())),
        }
    }

    /// A loop is still a tuple or an object if only its values failed.
    fn failed_loop(&self, each: &For, scope: &Scope<'_>) -> EvalResult {
        let members =
            Members::of(&self.value_or_stand_in(&each.over.collection, scope)?, each.over.collection.span)?;
        // With no members, only the condition can have failed.
        let mut is_exact = members.exact && !members.pairs.is_empty();
        let mut keys = Vec::new();
        let mut items = Vec::new();
        self.iterate(&each.over, &members, scope, |scope| {
            if let Some(condition) = &each.condition {
                let holds = self.evaluate_as(condition, &Type::Bool, "the condition", scope)?.as_bool();
                is_exact &= holds.is_some();
                if holds != Some(true) {
                    return Ok(());
                }
            }
            if let Some(key) = &each.key {
                keys.push(text_of(&self.evaluate_as(key, &Type::String, "the key", scope)?));
            }
            items.push(as_element(self.value_or_stand_in(&each.value, scope)?));
            Ok(())
        })?;
        let keys = keys.into_iter().collect::<Option<Vec<_>>>().filter(|_| is_exact);
        Ok(match keys {
            None => failed(),
            Some(_) if each.key.is_none() => Value::tuple(items),
            Some(keys) if each.grouped => keyed(keys, items, true, each.value.span)?,
            // Of two items with one key, the first stays.
            Some(keys) => Value::object(keys.into_iter().zip(items).rev().collect()),
        })
    }

    /// An element of a collection that failed keeps the type that it has there.
    fn part_of_failed(
        &self,
        start: &Expr,
        accessors: &[Accessor],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        if matches!(start.kind, ExprKind::Name(_)) || unless_limit(self.evaluate(start, scope))?.is_ok() {
            return self.at_failed_key(start, accessors, span, scope);
        }
        let part = self.traverse(self.value_or_stand_in(start, scope)?, accessors, span, scope)?;
        Ok(if part.is_null() { Unknown::new(part.ty(), Cause::Error).into() } else { part })
    }

    /// A number that failed still picks some element of a list or a map.
    fn at_failed_key(
        &self,
        start: &Expr,
        accessors: &[Accessor],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        let first = accessors.iter().enumerate().find_map(|(at, accessor)| match accessor {
            Accessor::Index(key) if self.evaluate(key, scope).is_err() => Some((at, key)),
            _ => None,
        });
        let Some((at, key)) = first else { return Ok(failed()) };
        let key = self.stand_in(key, scope)?;
        if key.ty() != Type::Number {
            return Ok(failed());
        }
        let element = index(&self.follow(start, &accessors[..at], span, scope)?, &key).at(span)?;
        let part = self.traverse(element, &accessors[at + 1..], span, scope)?;
        Ok(Unknown::new(part.ty(), Cause::Error).into())
    }

    /// A splat is still a list or a tuple if only what follows the `*` failed.
    fn failed_traversal(
        &self,
        start: &Expr,
        accessors: &[Accessor],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        let Some(at) = accessors.iter().position(|accessor| matches!(accessor, Accessor::Splat)) else {
            return self.part_of_failed(start, accessors, span, scope);
        };
        let source = self.follow(start, &accessors[..at], span, scope)?;
        let each = |item: &Value| {
            or_failed(self.traverse(item.clone(), &accessors[at + 1..], span, scope)).map(as_element)
        };
        Ok(match source.kind() {
            Kind::Null(_) | Kind::Unknown(_) => failed(),
            Kind::Seq(seq) if seq.kind != SeqKind::Tuple => {
                let items: Vec<Value> = seq.items.iter().map(each).collect::<EvalResult<_>>()?;
                Value::list(
                    items.iter().map(Value::ty).find(|ty| *ty != Type::Any).unwrap_or_default(),
                    Vec::new(),
                )
            }
            Kind::Seq(seq) => Value::tuple(seq.items.iter().map(each).collect::<EvalResult<_>>()?),
            _ => Value::tuple(vec![each(&source)?]),
        })
    }
}

fn or_failed(outcome: EvalResult) -> EvalResult {
    Ok(unless_limit(outcome)?.unwrap_or_else(|_| failed()))
}

/// Turns an element that failed into a typed null. Unification is lenient with unknown elements, since
/// Terraform may know their types, but that must not apply to one that failed.
fn as_element(value: Value) -> Value {
    match value.as_unknown() {
        Some(unknown) if *unknown.causes == [Cause::Error] => Kind::Null(unknown.ty.clone()).into(),
        _ => value,
    }
}
