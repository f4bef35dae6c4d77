//! The functions that instrumented rules call, and the record of which unknowns they needed.

mod hole;
mod notes;
mod sprintf;
mod text;
mod wrappers;

pub use hole::{Hole, HoleId, Piece};
pub use notes::{Holes, Note, observe, spelt};
pub use wrappers::install;
