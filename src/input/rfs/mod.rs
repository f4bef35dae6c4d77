//! Huawei Cloud RFS: its replies, saved or fetched, as stacks.

mod addresses;
mod overlay;
mod plan;
mod resources;
mod saved;
mod sources;
mod stack;
mod stack_set;
mod task;
mod values;

pub(super) use saved::{overlay_template, read};
pub use task::{Fetched, Loaded, PlanIdentity, Purpose, Task, tasks};
