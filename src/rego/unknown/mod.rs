//! Unknown values as rules meet them, and the record of which ones a rule needed.

pub(super) mod access;
mod value;

pub(crate) use access::{UnknownAccess, UnknownTable, observe, rendered};
pub(crate) use value::{Piece, TableId, UnknownId, UnknownValue};
