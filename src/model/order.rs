//! The order of a set's elements.
use super::Value;
/// Sorts into Terraform's order and drops wholly known repeats (the survivor takes their marks).
pub(super) fn arrange_as_set(items: &mut Vec<Value>) { todo!() }
