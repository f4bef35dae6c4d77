//! Unary, binary and conditional operators.

use std::cmp::Ordering;

use super::evaluator::{At, EvalResult, Evaluator, invalid};
use super::expression::require;
use super::instance::Scope;
use crate::model::convert::{convert, unify_values, without_vast_type};
use crate::model::{Cause, Kind, Marks, Number, Refinement, Span, Type, Unknown, Value};
use crate::template::error::Error;
use crate::template::syntax::{Accessor, BinaryOperator as Op, Expr, ExprKind, UnaryOperator};

impl Evaluator<'_> {
    pub(crate) fn unary(&self, operator: UnaryOperator, operand: &Expr, scope: &Scope<'_>) -> EvalResult {
        let ty = if operator == UnaryOperator::Not { Type::Bool } else { Type::Number };
        let value = self.evaluate_as(operand, &ty, "the operand", scope)?;
        let result = match value.kind() {
            Kind::Bool(flag) => Value::from(!flag),
            Kind::Number(number) => number.negate().into(),
            _ => unknown(ty, &[&value]),
        };
        Ok(result.marked(value.marks()))
    }

    pub(crate) fn binary(
        &self,
        operator: Op,
        operands: &[Expr; 2],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        let [left, right] = operands;
        let (left, right) = match operator {
            Op::And | Op::Or => return self.logic(operator == Op::Or, operands, scope),
            Op::Equal | Op::NotEqual => (self.evaluate(left, scope)?, self.evaluate(right, scope)?),
            _ => (
                self.evaluate_as(left, &Type::Number, "the left operand", scope)?,
                self.evaluate_as(right, &Type::Number, "the right operand", scope)?,
            ),
        };
        self.check_time(std::slice::from_ref(&left), span)?;
        let truth = |decided: Option<bool>| {
            decided.map_or_else(|| unknown(Type::Bool, &[&left, &right]), Value::from)
        };
        let arithmetic =
            |apply: fn(&Number, &Number) -> Option<Number>| match (left.as_number(), right.as_number()) {
                (Some(a), Some(b)) => {
                    apply(a, b).map_or_else(|| invalid("the result is not a number", span), |n| Ok(n.into()))
                }
                _ => Ok(unknown(Type::Number, &[&left, &right])),
            };
        let result = match operator {
            Op::Equal => truth(left.equals(&right)),
            Op::NotEqual => truth(left.equals(&right).map(|equal| !equal)),
            Op::LessOrEqual | Op::GreaterOrEqual if left.equals(&right) == Some(true) => true.into(),
            Op::Less => truth(compare(&left, &right, Ordering::is_lt)),
            Op::LessOrEqual => truth(compare(&left, &right, Ordering::is_le)),
            Op::Greater => truth(compare(&left, &right, Ordering::is_gt)),
            Op::GreaterOrEqual => truth(compare(&left, &right, Ordering::is_ge)),
            Op::Add => arithmetic(Number::add)?,
            Op::Subtract => arithmetic(Number::subtract)?,
            Op::Multiply => arithmetic(Number::multiply)?,
            Op::Divide => arithmetic(Number::divide)?,
            Op::Modulo | Op::And | Op::Or => arithmetic(Number::modulo)?,
        };
        Ok(result.marked(left.deep_marks() | right.deep_marks()))
    }

    /// `&&` or `||`. An operand that equals `decisive` decides the result, and an error in the other is then ignored.
    fn logic(&self, decisive: bool, operands: &[Expr; 2], scope: &Scope<'_>) -> EvalResult {
        let [left, right] = operands.each_ref().map(|operand| {
            let flag = |value: Value| require(&value, &Type::Bool, "the operand").at(operand.span);
            match unless_limit(self.evaluate(operand, scope))? {
                // A value of the wrong type is always an error.
                Ok(value) if !value.is_null() || convert(&value, &Type::Bool).is_err() => flag(value).map(Ok),
                // `&&` treats null as false, but `||` does not.
                Ok(null) if !decisive => Ok(Ok(null.with_content(false.into()))),
                outcome => Ok(outcome.and_then(flag)),
            }
        });
        let (left, right) = (left?, right?);
        let operands = || [&left, &right].into_iter().flatten();
        let marks = operands().fold(Marks::NONE, |marks, operand| marks | operand.marks());
        if operands().any(|operand| operand.as_bool() == Some(decisive)) {
            return Ok(Value::from(decisive).marked(marks));
        }
        let left = match (left, &right) {
            // The unknown operand may turn out to be decisive, so the error is not certain.
            (Err(_), Ok(right)) if right.is_unknown() => right.clone(),
            (left, _) => left?,
        };
        let result = match right {
            Err(_) if left.is_unknown() => unknown(Type::Bool, &[&left]),
            Ok(right) if left.is_unknown() || right.is_unknown() => unknown(Type::Bool, &[&left, &right]),
            right => right.map(|_| Value::from(!decisive))?,
        };
        Ok(result.marked(marks))
    }

    /// Both arms are evaluated, because the result has the type that suits both.
    pub(crate) fn conditional(&self, parts: &[Expr; 3], span: Span, scope: &Scope<'_>) -> EvalResult {
        let [condition, then, otherwise] = parts;
        let condition = self.evaluate_as(condition, &Type::Bool, "the condition", scope)?;
        let arms =
            [unless_limit(self.evaluate(then, scope))?, unless_limit(self.evaluate(otherwise, scope))?];
        let marks = arms.iter().flatten().fold(condition.marks(), |marks, arm| marks | arm.marks());
        arms.iter().flatten().try_for_each(|arm| self.check_time(std::slice::from_ref(arm), span))?;
        let typed = |arm: &EvalResult, expr| arm.as_ref().cloned().or_else(|_| self.stand_in(expr, scope));
        let [typed_then, typed_otherwise] = [typed(&arms[0], then)?, typed(&arms[1], otherwise)?];
        // An element of an unknown collection may turn out to be missing, so its type cannot cause a mismatch.
        let may_be_missing = |arm: &EvalResult, expr: &Expr| match &expr.kind {
            ExprKind::Traverse(_, accessors) => {
                arm.as_ref().is_ok_and(Value::is_unknown)
                    && matches!(accessors.last(), Some(Accessor::Index(_)))
            }
            _ => false,
        };
        let ty = match common_type(&typed_then, &typed_otherwise) {
            Err(_) if may_be_missing(&arms[0], then) || may_be_missing(&arms[1], otherwise) => Type::Any,
            Err(_) if arms.iter().all(Result::is_err) => Type::Any,
            ty => ty.at(span)?,
        };
        let [then, otherwise] = arms;
        let result = match condition.as_bool() {
            Some(true) => converted_arm(&then?, &typed_otherwise, &ty).at(span)?,
            Some(false) => converted_arm(&otherwise?, &typed_then, &ty).at(span)?,
            None => match (then, otherwise) {
                (Ok(then), Ok(otherwise)) => either(&condition, &then, &otherwise, ty),
                (Ok(arm), _) | (_, Ok(arm)) => {
                    Value::from(Unknown::derived(Type::Any, [&condition, &arm])).marked(arm.deep_marks())
                }
                _ => Unknown::derived(Type::Any, [&condition]).into(),
            },
        };
        Ok(without_vast_type(result).marked(marks))
    }
}

/// Propagates an exceeded limit. Any other failure is returned as the inner error, for the caller to handle.
pub(crate) fn unless_limit(outcome: EvalResult) -> EvalResult<EvalResult> {
    match outcome {
        Err(failure) if failure.is_limit() => Err(failure),
        outcome => Ok(outcome),
    }
}

fn unknown(ty: Type, sources: &[&Value]) -> Value {
    Unknown::derived(ty, sources.iter().copied()).not_null().into()
}

fn bounds(value: &Value) -> Option<(&Number, &Number)> {
    match value.kind() {
        Kind::Number(number) => Some((number, number)),
        Kind::Unknown(unknown) => {
            if let Refinement::Between(least, most) = &unknown.refinement {
                Some((least, most))
            } else {
                None
            }
        }
        _ => None,
    }
}

fn length_bounds(value: &Value) -> Option<(usize, usize)> {
    match value.kind() {
        Kind::Seq(_) | Kind::Map(_) => Some(value.children().count()).map(|length| (length, length)),
        Kind::Unknown(unknown) => {
            if let Refinement::Length(least, most) = unknown.refinement {
                Some((least, most))
            } else {
                None
            }
        }
        _ => None,
    }
}

/// The result of a comparison, if it is the same at both ends of the operands' possible ranges.
fn compare(left: &Value, right: &Value, test: fn(Ordering) -> bool) -> Option<bool> {
    let ((left_least, left_most), (right_least, right_most)) = (bounds(left)?, bounds(right)?);
    let answer = test(left_least.cmp(right_most));
    (answer == test(left_most.cmp(right_least))).then_some(answer)
}

/// The type that both arms convert to, or `Any` when the chosen arm needs no conversion.
pub(crate) fn common_type(then: &Value, otherwise: &Value) -> Result<Type, Error> {
    let is_bare_null = |value: &Value| matches!(value.kind(), Kind::Null(Type::Any));
    let types = [then.ty(), otherwise.ty()];
    let [then_type, otherwise_type] = &types;
    match () {
        () if is_bare_null(then) => Ok(otherwise_type.clone()),
        () if is_bare_null(otherwise) || then_type == otherwise_type => Ok(then_type.clone()),
        () if types.contains(&Type::Any) => Ok(Type::Any),
        () => unify_values([then, otherwise]).ok_or_else(|| {
            Error::invalid(format!(
                "the results of the conditional differ in type: {then_type} and {otherwise_type}"
            ))
        }),
    }
}

/// Against a list or map that has no element type, Terraform leaves a tuple's or object's nested elements as they are,
/// and so refuses those that differ in type.
fn converted_arm(chosen: &Value, other: &Value, ty: &Type) -> Result<Value, Error> {
    let is_untyped = matches!(ty, Type::List(element) | Type::Map(element) if **element == Type::Any);
    let is_exact =
        other.is_wholly_known() || other.as_unknown().is_some_and(|it| *it.causes == [Cause::Error]);
    if is_untyped && chosen.is_wholly_known() && is_exact && other.ty() == *ty {
        let types: Vec<Type> = chosen.children().map(Value::ty).collect();
        if !types.contains(&Type::Any) && types.windows(2).any(|pair| pair[0] != pair[1]) {
            return Err(Error::invalid("the elements of the result must all have the same type"));
        }
    }
    Ok(convert(chosen, ty)?)
}

/// The result of a conditional whose condition is unknown, with whatever both arms have in common.
fn either(condition: &Value, then: &Value, otherwise: &Value, ty: Type) -> Value {
    if then.is_null() && otherwise.is_null() {
        return Kind::Null(ty).into();
    }
    let is_present = |arm: &Value| arm.as_unknown().map_or(!arm.is_null(), |unknown| unknown.not_null);
    let mut result = Unknown::derived(ty, [condition, then, otherwise]);
    result.not_null = is_present(then) && is_present(otherwise);
    if let (Some(a), Some(b)) = (bounds(then), bounds(otherwise)) {
        let (least, most) = (a.0.min(b.0), a.1.max(b.1));
        if least == most && result.not_null {
            return least.clone().into();
        }
        result.refinement = Refinement::Between(least.clone(), most.clone());
    } else if let (Some(a), Some(b), true) =
        (length_bounds(then), length_bounds(otherwise), then.ty() == otherwise.ty())
        && let Some(element) = result.ty.element().cloned()
    {
        let (least, most) = (a.0.min(b.0), a.1.max(b.1));
        if result.not_null && (most == 0 || (least == most && matches!(result.ty, Type::List(_)))) {
            let item = Value::from(result.part(element.clone()));
            return if most == 0 { then.clone() } else { Value::list(element, vec![item; most]) };
        }
        result.refinement = Refinement::Length(least, most);
    }
    Value::from(result).marked(then.deep_marks() | otherwise.deep_marks())
}
