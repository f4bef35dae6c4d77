//! Lowers the value of a JSON attribute.

use jsonc_parser::ast::{ObjectProp, Value as Json};

use super::layout::Reading;
use super::{JsonFile, Lowered};
use crate::model::{Span, Value};
use crate::template::syntax::native::Native;
use crate::template::syntax::parse_error::BAD_NUMBER;
use crate::template::syntax::{Expr, ExprKind, constant};

impl JsonFile {
    pub(super) fn value(&self, json: &Json, reading: Reading) -> Lowered<Expr> {
        let span = self.span(json);
        Ok(match json {
            Json::NullKeyword(_) => constant::literal(span, Value::null()),
            Json::BooleanLit(boolean) => constant::literal(span, boolean.value),
            Json::NumberLit(number) => constant::literal(
                span,
                constant::number(number.value).ok_or_else(|| self.error(json, BAD_NUMBER))?,
            ),
            Json::StringLit(text) => string(&text.value, span, reading)?,
            Json::Array(array) => {
                let items = array.elements.iter().map(|item| self.value(item, reading));
                constant::tuple(span, items.collect::<Lowered<_>>()?)
            }
            Json::Object(object) => {
                let entries = object.properties.iter().map(|property| self.entry(property, reading));
                constant::object(span, entries.collect::<Lowered<_>>()?)
            }
        })
    }

    fn entry(&self, property: &ObjectProp, reading: Reading) -> Lowered<(Expr, Expr)> {
        let name = property.name.as_str();
        let mut key = string(name, self.span(&property.name), reading)?;
        if let (Reading::Expression, ExprKind::Name(bare)) = (reading, &key.kind) {
            key = constant::literal(key.span, bare.clone());
        }
        let reading = match (reading, name) {
            (Reading::Requirement, "configuration_aliases") => Reading::Expression,
            _ => reading,
        };
        Ok((key, self.value(&property.value, reading)?))
    }
}

fn string(text: &str, span: Span, reading: Reading) -> Lowered<Expr> {
    match reading {
        Reading::Expression => Native::embedded(text, span).parse_expression(),
        Reading::Template if text.contains('{') => Native::embedded(text, span).parse_template(),
        _ => Ok(constant::string(span, text)),
    }
}
