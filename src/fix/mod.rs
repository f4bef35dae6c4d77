//! Edits that mend findings or adopt drift. `docs/fix.md` describes them.
//!
//! A wish becomes the places where it could be written. Those are tried in memory, and the ones that change nothing
//! else become text.

mod adopt;
mod bytes;
mod comments;
mod diff;
mod edit;
mod files;
mod imports;
mod literal;
mod places;
mod render;
mod search;
mod snapshot;

pub(crate) use adopt::adoption;
pub use diff::unified_diff;
pub use edit::Obstacle;
pub use files::EditedFile;
pub(crate) use files::Files;
pub(crate) use imports::import_blocks;
pub(crate) use places::{Planner, Supplier};
pub(crate) use search::{Attempt, Goal, Search};
pub(crate) use snapshot::Snapshot;
