//! Turns the model's values into Rego's.

use std::sync::Arc;

use regorus::Value as Rego;
use regorus::value::Object;

use super::unknown::{TableId, UnknownId, UnknownValue};
use crate::model::{AttrPath, Kind, Number, Refinement, Step, Str, Type, Value};

/// Turns values into Rego's, with a marker for each unknown.
pub(crate) struct Converter {
    pub table: TableId,
    pub unknowns: Vec<Arc<UnknownValue>>,
    pub path: Vec<Step>,
    pub keeps_nulls: bool,
}

impl Converter {
    pub(crate) fn keeping_nulls(table: TableId) -> Self {
        Self { table, unknowns: Vec::new(), path: Vec::new(), keeps_nulls: true }
    }

    pub(crate) fn convert(&mut self, value: &Value) -> Rego {
        match value.kind() {
            Kind::Null(_) => Rego::Null,
            Kind::Bool(flag) => (*flag).into(),
            Kind::Number(number) => rego_number(number),
            Kind::String(text) => Rego::String(text.clone()),
            Kind::Seq(seq) => self.array(&seq.items),
            Kind::Map(map) => match map.rest() {
                Some(rest) => self.marker(UnknownValue::new(rest, AttrPath(self.path.clone()))),
                None => self.object(map.entries().iter()),
            },
            Kind::Unknown(unknown) => match &unknown.refinement {
                Refinement::Like(value) => self.convert(value),
                Refinement::Elements(elements)
                    if !elements.is_empty() && !matches!(unknown.ty, Type::Map(_)) =>
                {
                    self.array(elements)
                }
                _ => {
                    let kept_nulls = std::mem::replace(&mut self.keeps_nulls, true);
                    let content = unknown.json_content().map(|content| self.convert(&content));
                    self.keeps_nulls = kept_nulls;
                    self.marker(UnknownValue {
                        content,
                        ..UnknownValue::new(unknown, AttrPath(self.path.clone()))
                    })
                }
            },
        }
    }

    fn marker(&mut self, unknown: UnknownValue) -> Rego {
        self.unknowns.push(Arc::new(unknown));
        UnknownId { table: self.table, position: self.unknowns.len() - 1 }.marker()
    }

    /// The path is only tracked where an unknown will need it.
    pub(crate) fn child(&mut self, step: impl FnOnce() -> Step, value: &Value) -> Rego {
        if value.is_wholly_known() {
            return self.convert(value);
        }
        self.path.push(step());
        let converted = self.convert(value);
        self.path.pop();
        converted
    }

    fn array(&mut self, items: &[Value]) -> Rego {
        items
            .iter()
            .enumerate()
            .map(|(at, item)| self.child(|| Step::Index(at), item))
            .collect::<Vec<_>>()
            .into()
    }

    fn object<'v>(&mut self, entries: impl Iterator<Item = &'v (Str, Value)>) -> Rego {
        let keeps_nulls = self.keeps_nulls;
        let set = entries.filter(|(_, value)| keeps_nulls || !value.is_null());
        set.map(|(key, value)| (Rego::String(key.clone()), self.child(|| Step::Key(key.clone()), value)))
            .collect::<Object>()
            .into()
    }
}

fn rego_number(number: &Number) -> Rego {
    number.to_i64().map_or_else(
        || Rego::from_numeric_string(&number.to_string()).unwrap_or_else(|_| number.to_f64().into()),
        Rego::from,
    )
}
