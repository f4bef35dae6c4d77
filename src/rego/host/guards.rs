//! The wrappers that the compiler puts around a value. One that needs an unknown records it and is undefined.

use regorus::Value as Rego;

use super::kind::Kind;
use crate::rego::unknown::access::{self, each_marker, holds_marker, lookup, members, record};
use crate::rego::unknown::{Piece, UnknownId};

/// Gives the answer. If there is none, every unknown in `needed` is recorded.
pub(crate) fn decided(answer: Option<bool>, needed: &[Rego]) -> Rego {
    answer.map_or_else(
        || {
            needed.iter().for_each(|value| each_marker(value, &mut record));
            Rego::Undefined
        },
        Rego::from,
    )
}

/// Whether there is no unknown in any of them. Any that is found is recorded.
pub(crate) fn are_known(values: &[Rego]) -> bool {
    let holds = values.iter().any(holds_marker);
    if holds {
        decided(None, values);
    }
    !holds
}

pub(crate) fn known(value: &Rego) -> Rego {
    if are_known(std::slice::from_ref(value)) { value.clone() } else { Rego::Undefined }
}

pub(crate) fn open(value: &Rego) -> Rego {
    if let Some(id) = UnknownId::of(value) {
        record(id);
        return Rego::Undefined;
    }
    // A set's members are its keys, so any unknown inside it counts.
    if matches!(value, Rego::Set(_)) {
        are_known(std::slice::from_ref(value));
    }
    value.clone()
}

pub(crate) fn truth(value: &Rego) -> Rego {
    let Some(unknown) = UnknownId::of(value).map(lookup) else { return value.clone() };
    let is_text = unknown.pieces.iter().any(|piece| !matches!(piece, Piece::Gap));
    let is_not_bool = is_text || Kind::of_unknown(&unknown).is_some_and(|kind| kind != Kind::Bool);
    decided((unknown.not_null && is_not_bool).then_some(true), std::slice::from_ref(value))
}

/// An unknown may turn out to be null, and so absent.
pub(crate) fn present(value: &Rego) -> Rego {
    let may_be_absent = UnknownId::of(value)
        .map(lookup)
        .is_some_and(|unknown| !unknown.not_null && unknown.fallback.is_none());
    if may_be_absent { open(value) } else { true.into() }
}

pub(crate) fn each(value: &Rego) -> Rego {
    match value {
        _ if UnknownId::of(value).is_some() => open(value),
        Rego::Array(_) | Rego::Set(_) | Rego::Object(_) => value.clone(),
        _ => Rego::Undefined,
    }
}

/// Whether it is an array of that length, or an object with that set of keys.
pub(crate) fn shaped(value: &Rego, shape: &Rego) -> Rego {
    match (value, shape) {
        _ if UnknownId::of(value).is_some() => open(value),
        (Rego::Array(items), _) => (Rego::from(items.len()) == *shape).into(),
        (Rego::Object(entries), Rego::Set(keys)) => {
            (entries.len() == keys.len() && keys.iter().all(|key| entries.get(key).is_some())).into()
        }
        _ => false.into(),
    }
}

/// Checks a mock of `input`, since compiled code takes its top level to be known.
pub(crate) fn frame(value: &Rego) -> Rego {
    if open(value) == Rego::Undefined {
        return Rego::Undefined;
    }
    members(value).filter_map(UnknownId::of).for_each(record);
    true.into()
}

/// A `not` has held. `mark` is the number of recorded accesses before it ran.
pub(crate) fn assume(mark: &Rego) -> Rego {
    access::assume_since(access::position(mark));
    true.into()
}
