//! What kind of thing a value is, when it may be unknown.

use regorus::Value as Rego;

use super::guards::{decided, open};
use crate::model::Type;
use crate::rego::unknown::access::lookup;
use crate::rego::unknown::{Piece, UnknownId, UnknownValue};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Null,
    Bool,
    Number,
    String,
    Array,
    Object,
    Set,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool => "boolean",
            Self::Number => "number",
            Self::String => "string",
            Self::Array => "array",
            Self::Object => "object",
            Self::Set => "set",
        }
    }

    pub(crate) fn of(value: &Rego) -> Self {
        match value {
            Rego::Null | Rego::Undefined => Self::Null,
            Rego::Bool(_) => Self::Bool,
            Rego::Number(_) => Self::Number,
            Rego::String(_) => Self::String,
            Rego::Array(_) => Self::Array,
            Rego::Object(_) => Self::Object,
            Rego::Set(_) => Self::Set,
        }
    }

    pub(crate) fn of_unknown(unknown: &UnknownValue) -> Option<Self> {
        match unknown.ty {
            Type::Any => None,
            Type::Bool => Some(Self::Bool),
            Type::Number => Some(Self::Number),
            Type::String => Some(Self::String),
            Type::List(_) | Type::Set(_) | Type::Tuple(_) => Some(Self::Array),
            Type::Map(_) | Type::Object(_) => Some(Self::Object),
        }
    }
}

pub(crate) fn is_kind(value: &Rego, kind: Kind) -> Rego {
    let answer = match UnknownId::of(value).map(lookup) {
        None => Some(Kind::of(value) == kind),
        Some(_) if kind == Kind::Set => Some(false),
        Some(unknown) if kind == Kind::Null => unknown.not_null.then_some(false),
        Some(unknown) => {
            let has_text = unknown.pieces.iter().any(|piece| matches!(piece, Piece::Known(_)));
            Kind::of_unknown(&unknown).or(has_text.then_some(Kind::String)).map(|own| own == kind)
        }
    };
    decided(answer, std::slice::from_ref(value))
}

pub(crate) fn type_name(value: &Rego) -> Rego {
    let kind = match UnknownId::of(value).map(lookup) {
        None => Some(Kind::of(value)),
        Some(unknown) => Kind::of_unknown(&unknown).filter(|_| unknown.not_null),
    };
    kind.map_or_else(|| open(value), |kind| kind.name().into())
}
