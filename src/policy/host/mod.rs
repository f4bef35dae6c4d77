//! The functions that instrumented rules call, and the record of which unknowns they needed.

mod arithmetic;
mod builtins;
mod cidr;
mod collections;
mod compare;
mod guards;
mod hole;
mod kind;
mod notes;
mod regexp;
mod sprintf;
mod strings;
mod table;
mod text;

pub use hole::{Piece, UnknownId, UnknownValue};
pub use notes::{UnknownAccess, UnknownTable, observe, rendered};
pub use table::install;
