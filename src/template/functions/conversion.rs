//! Functions that change a value's type or marks.

use super::call::{Call, Outcome};
use crate::model::{Kind, Marks, Value};

/// The caller has converted the argument to the parameter's type, which is all there is to do.
pub(super) fn converted(call: &Call<'_>) -> Outcome {
    Ok(call.arguments[0].clone())
}

pub(super) fn sensitive(call: &Call<'_>) -> Outcome {
    Ok(call.arguments[0].clone().marked(Marks::SENSITIVE))
}

pub(super) fn nonsensitive(call: &Call<'_>) -> Outcome {
    Ok(call.arguments[0].clone().unmarked(Marks::SENSITIVE))
}

pub(super) fn issensitive(call: &Call<'_>) -> Outcome {
    let value = &call.arguments[0];
    let is_sensitive = value.marks().contains(Marks::SENSITIVE);
    // An unknown may gain the mark when it becomes known.
    Ok(if value.is_unknown() && !is_sensitive { call.unknown() } else { is_sensitive.into() })
}

pub(super) fn ephemeralasnull(call: &Call<'_>) -> Outcome {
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
