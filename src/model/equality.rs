//! The `==` operator.

use super::{Kind, Map, Refinement, Seq, SeqKind, Type, Unknown, Value};

impl Value {
    /// Terraform's `==`, using what is known of unknowns. `None` when that does not decide it.
    pub fn equals(&self, other: &Value) -> Option<bool> {
        match (self.kind(), other.kind()) {
            (Kind::Unknown(_), Kind::Unknown(_)) => None,
            (Kind::Unknown(unknown), _) => (!may_be(unknown, other)).then_some(false),
            (_, Kind::Unknown(_)) => other.equals(self),
            (Kind::Number(a), Kind::Number(b)) => Some(a.is_same(b)),
            (Kind::Seq(a), Kind::Seq(b)) => sequences_equal(a, b, is_known(self, other)),
            (Kind::Map(a), Kind::Map(b)) => maps_equal(a, b, is_known(self, other)),
            _ => Some(self == other),
        }
    }

    /// Inclusive bounds on the number of elements. Unknown members of a set may turn out to be repeats.
    pub fn length_bounds(&self) -> (usize, usize) {
        match self.kind() {
            Kind::Seq(seq) if self.is_set() && !self.is_wholly_known() => (1, seq.items.len()),
            Kind::Seq(seq) => (seq.items.len(), seq.items.len()),
            Kind::Map(map) if map.rest().is_some() => (map.entries().len(), usize::MAX),
            Kind::Map(map) => (map.entries().len(), map.entries().len()),
            Kind::Unknown(unknown) => match (&unknown.refinement, &unknown.ty) {
                (Refinement::Length(least, most), _) => (*least, *most),
                (_, Type::Tuple(types)) => (types.len(), types.len()),
                (_, Type::Object(fields)) => (fields.len(), fields.len()),
                _ => (0, usize::MAX),
            },
            _ => (0, 0),
        }
    }
}

fn is_known(a: &Value, b: &Value) -> bool {
    a.is_wholly_known() && b.is_wholly_known()
}

fn may_be(unknown: &Unknown, value: &Value) -> bool {
    if value.is_null() {
        return !unknown.not_null;
    }
    if unknown.ty != Type::Any && !may_match(&unknown.ty, &value.ty()) {
        return false;
    }
    match (&unknown.refinement, value.kind()) {
        (Refinement::Between(least, most), Kind::Number(number)) => least <= number && number <= most,
        (Refinement::Length(least, most), Kind::Seq(_) | Kind::Map(_)) => {
            let (shortest, longest) = value.length_bounds();
            *least <= longest && shortest <= *most
        }
        (_, Kind::String(text)) => text.starts_with(unknown.prefix()),
        _ => true,
    }
}

/// Whether the two could be one type, once each `Any` is known.
fn may_match(a: &Type, b: &Type) -> bool {
    match (a, b) {
        (Type::Any, _) | (_, Type::Any) => true,
        (Type::List(a), Type::List(b)) | (Type::Set(a), Type::Set(b)) | (Type::Map(a), Type::Map(b)) => {
            may_match(a, b)
        }
        (Type::Tuple(a), Type::Tuple(b)) => {
            a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| may_match(a, b))
        }
        (Type::Object(a), Type::Object(b)) => {
            a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| a.name == b.name && may_match(&a.ty, &b.ty))
        }
        _ => a == b,
    }
}

fn element_types_match(a: &Type, b: &Type, is_known: bool) -> bool {
    if is_known { a == b } else { may_match(a, b) }
}

fn sequences_equal(a: &Seq, b: &Seq, is_known: bool) -> Option<bool> {
    let types_match = match (&a.kind, &b.kind) {
        (SeqKind::Tuple, SeqKind::Tuple) => true,
        (SeqKind::List(a), SeqKind::List(b)) | (SeqKind::Set(a), SeqKind::Set(b)) => {
            element_types_match(a, b, is_known)
        }
        _ => false,
    };
    if types_match && !is_known && matches!(a.kind, SeqKind::Set(_)) {
        return None;
    }
    if !types_match || a.items.len() != b.items.len() {
        return Some(false);
    }
    children_equal(a.items.iter().zip(&b.items))
}

fn maps_equal(a: &Map, b: &Map, is_known: bool) -> Option<bool> {
    if a.rest().is_some() || b.rest().is_some() {
        return None;
    }
    let types_match = match (&a.element, &b.element) {
        (Some(a), Some(b)) => element_types_match(a, b, is_known),
        (a, b) => a == b,
    };
    let (a, b) = (a.entries(), b.entries());
    if !types_match || !a.iter().map(|(key, _)| key).eq(b.iter().map(|(key, _)| key)) {
        return Some(false);
    }
    children_equal(a.iter().zip(b).map(|((_, a), (_, b))| (a, b)))
}

/// Compares children in order. The first pair that is not certainly equal gives the result.
fn children_equal<'a>(pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> Option<bool> {
    let mut verdicts = pairs.map(|(a, b)| match (a.kind(), b.kind()) {
        // The type of a null is part of its holder's type.
        (Kind::Null(a), Kind::Null(b)) => Some(a == b),
        _ => a.equals(b),
    });
    verdicts.find(|verdict| *verdict != Some(true)).unwrap_or(Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Cause;

    #[test]
    fn what_is_known_of_an_unknown_rules_values_out() {
        let id = Value::from(Unknown::new(Type::String, Cause::Apply));
        let name = Value::concatenate(&["app-".into(), id.clone()]);
        assert_eq!(id.equals(&Value::null()), None);
        assert_eq!(id.equals(&1_i64.into()), Some(false));
        assert_eq!(name.equals(&Value::null()), Some(false));
        assert_eq!(name.equals(&"web-1".into()), Some(false));
        assert_eq!(name.equals(&"app-1".into()), None);
        assert_eq!(Value::tuple(vec![id]).equals(&Value::tuple(vec![])), Some(false));
    }

    #[test]
    fn a_list_is_not_a_tuple() {
        assert_eq!(Value::list(Type::Any, vec![]).equals(&Value::tuple(vec![])), Some(false));
    }
}
