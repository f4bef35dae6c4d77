//! driftgate.

pub mod drift;
pub mod model;
pub mod provider;
pub mod template;
