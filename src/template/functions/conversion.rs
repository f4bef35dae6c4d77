//! Functions that change a value's type or marks.

use super::call::{Call, CallResult};
use crate::model::{Kind, Marks, Value};

/// The caller has converted the argument to the parameter's type, which is all there is to do.
pub(super) fn converted(call: &Call<'_>) -> CallResult {
    Ok(call.arguments[0].clone())
}

pub(super) fn sensitive(call: &Call<'_>) -> CallResult {
    Ok(call.arguments[0].clone().marked(Marks::SENSITIVE))
}

pub(super) fn nonsensitive(call: &Call<'_>) -> CallResult {
    Ok(call.arguments[0].clone().unmarked(Marks::SENSITIVE))
}

pub(super) fn issensitive(call: &Call<'_>) -> CallResult {
    let value = &call.arguments[0];
    // An unknown may gain or lose the mark when it becomes known.
    Ok(if value.is_unknown() { call.unknown() } else { value.marks().contains(Marks::SENSITIVE).into() })
}

pub(super) fn ephemeralasnull(call: &Call<'_>) -> CallResult {
    Ok(without_ephemerals(&call.arguments[0]))
}

fn without_ephemerals(value: &Value) -> Value {
    if value.marks().contains(Marks::EPHEMERAL) {
        let content = if value.is_unknown() { value.clone() } else { Kind::Null(value.ty()).into() };
        content.marked(value.marks()).unmarked(Marks::EPHEMERAL)
    } else if value.deep_marks().contains(Marks::EPHEMERAL) {
        value.map_children(|_, child| Some(without_ephemerals(child)))
    } else {
        value.clone()
    }
}
