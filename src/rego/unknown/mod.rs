//! Unknown values as rules meet them, and the record of which ones a rule needed.

pub(super) mod access;
pub(super) mod memo;
mod outside;
mod value;

pub(crate) use access::{UnknownAccess, UnknownTable, lookup, observe, rendered, take_invalid_json};
pub(crate) use outside::{http_reply, run_metadata};
pub(crate) use value::{Piece, TableId, UnknownId, UnknownValue};
