//! Names, literals and the folding of constants, for both syntaxes.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{Expr, ExprKind};
use crate::model::{Kind, Number, Span, Str, Value, json};

/// Terraform holds every string in normal form C.
pub(super) fn normalised(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

pub(super) fn name(text: &str) -> Str {
    json::shared(&normalised(text))
}

pub(super) fn number(text: &str) -> Option<Number> {
    match text.parse::<u32>() {
        Ok(small) => Some(i64::from(small).into()),
        Err(_) => Number::parse(text),
    }
}

pub(super) fn literal(span: Span, value: impl Into<Value>) -> Expr {
    Expr { span, kind: ExprKind::Literal(value.into().with_origin(Some(span))) }
}

pub(super) fn string(span: Span, text: &str) -> Expr {
    literal(span, &*normalised(text))
}

pub(super) fn tuple(span: Span, items: Vec<Expr>) -> Expr {
    if !items.iter().all(|item| value_of(item).is_some()) {
        return Expr { span, kind: ExprKind::Tuple(items.into()) };
    }
    let mut values = Vec::with_capacity(items.len());
    values.extend(items.into_iter().filter_map(into_value));
    literal(span, Value::tuple(values))
}

pub(super) fn object(span: Span, entries: Vec<(Expr, Expr)>) -> Expr {
    if !entries.iter().all(|(key, value)| key_of(key).is_some() && value_of(value).is_some()) {
        return Expr { span, kind: ExprKind::Object(entries.into()) };
    }
    let mut values = Vec::with_capacity(entries.len());
    values
        .extend(entries.into_iter().filter_map(|(key, value)| key_of(&key).cloned().zip(into_value(value))));
    literal(span, Value::object(values))
}

pub(super) fn value_of(expr: &Expr) -> Option<&Value> {
    if let ExprKind::Literal(value) = &expr.kind { Some(value) } else { None }
}

fn into_value(expr: Expr) -> Option<Value> {
    if let ExprKind::Literal(value) = expr.kind { Some(value) } else { None }
}

fn key_of(expr: &Expr) -> Option<&Str> {
    if let Kind::String(key) = value_of(expr)?.kind() { Some(key) } else { None }
}
