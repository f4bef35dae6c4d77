//! Source to resources.

pub mod error;
pub mod files;
pub mod functions;
pub mod syntax;
