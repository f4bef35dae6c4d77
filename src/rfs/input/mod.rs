//! Turns RFS's replies, saved or fetched, into stacks.

mod addresses;
mod overlay;
mod plan;
mod prices;
mod resources;
mod saved;
mod sources;
mod stack;
mod stack_set;
mod task;
mod values;

pub use prices::estimate;
pub use saved::{SAVED_REPLIES, saved_prices};
pub use task::{Fetched, Loaded, PlanIdentity, Purpose, Task, tasks};
