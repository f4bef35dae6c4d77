//! The position of a resource in its stack.

use crate::model::{Resource, Stack};

/// An index into `Stack::resources`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StackPosition(pub usize);

impl StackPosition {
    /// Each resource of the stack, with its position.
    pub(super) fn all(stack: &Stack) -> impl Iterator<Item = (Self, &Resource)> {
        stack.resources.iter().enumerate().map(|(at, resource)| (Self(at), resource))
    }
}
