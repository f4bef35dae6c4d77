//! Type conversion and unification.
use super::{Type, Value};

/// Says what was wanted and where. Never holds a value.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(pub String);

/// Converts as Terraform does, filling in `optional()` defaults. Marks, origins and what is known of unknowns survive.
pub fn convert(value: &Value, to: &Type) -> Result<Value, Mismatch> { todo!() }

/// The type that all of these convert to, as for the arms of a conditional.
pub fn unify(types: &[Type]) -> Option<Type> { todo!() }
