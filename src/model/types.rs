//! Terraform's type system.

use std::fmt;
use std::sync::Arc;

use super::{Step, Str, Value, limits};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// `any` in a constraint; for a value, a type that is not known.
    #[default]
    Any,
    Bool,
    Number,
    String,
    List(Arc<Type>),
    Set(Arc<Type>),
    Map(Arc<Type>),
    Tuple(Arc<[Type]>),
    /// Sorted by name.
    Object(Arc<[Field]>),
}

/// One attribute of an object type.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: Str,
    pub ty: Type,
    /// Present for `optional()` in a constraint: what stands in for an absent or null attribute.
    pub default: Option<Value>,
}

impl Field {
    pub fn required(name: Str, ty: Type) -> Self {
        Self { name, ty, default: None }
    }
}

impl Type {
    pub fn list(element: Type) -> Self {
        Self::List(Arc::new(element))
    }

    pub fn set(element: Type) -> Self {
        Self::Set(Arc::new(element))
    }

    pub fn map(element: Type) -> Self {
        Self::Map(Arc::new(element))
    }

    pub fn object(fields: impl IntoIterator<Item = Field>) -> Self {
        let mut fields: Vec<Field> = fields.into_iter().collect();
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        Self::Object(fields.into())
    }

    pub fn at(&self, path: &[Step]) -> Option<&Self> {
        path.iter()
            .try_fold(self, |ty, step| step.as_key().and_then(|key| ty.attribute(key)).or(ty.element()))
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Bool | Self::Number | Self::String)
    }

    /// The element type of a list, set or map.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => Some(element),
            _ => None,
        }
    }

    /// The types directly inside this one.
    pub fn inner(&self) -> impl Iterator<Item = &Type> {
        let (items, fields): (&[Type], &[Field]) = match self {
            Self::Tuple(items) => (items, &[]),
            Self::Object(fields) => (&[], fields),
            _ => (&[], &[]),
        };
        self.element().into_iter().chain(items).chain(fields.iter().map(|field| &field.ty))
    }

    /// Whether the type is too large or too deep to keep. A type can double with each step while its value stays null.
    pub fn is_vast(&self) -> bool {
        fn room_after(ty: &Type, parts: usize, depth: u16) -> Option<usize> {
            ty.inner().try_fold(parts.checked_sub(1)?, |parts, inner| {
                room_after(inner, parts, depth.checked_sub(1)?)
            })
        }
        room_after(self, limits::TYPE_PARTS, limits::VALUE_DEPTH).is_none()
    }

    /// The type of one attribute of an object, or of any element of a map.
    pub fn attribute(&self, name: &str) -> Option<&Type> {
        match self {
            Self::Object(fields) => {
                fields.binary_search_by(|field| (*field.name).cmp(name)).ok().map(|at| &fields[at].ty)
            }
            Self::Map(element) => Some(element),
            _ => None,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Bool => f.write_str("bool"),
            Self::Number => f.write_str("number"),
            Self::String => f.write_str("string"),
            Self::List(element) => write!(f, "list of {element}"),
            Self::Set(element) => write!(f, "set of {element}"),
            Self::Map(element) => write!(f, "map of {element}"),
            Self::Tuple(_) => f.write_str("tuple"),
            Self::Object(_) => f.write_str("object"),
        }
    }
}
