//! Outside programs: git, OpenTofu and Terraform, and the signals that stop them.

pub(crate) mod child;
pub(crate) mod cli_config;
pub(crate) mod git;
pub(crate) mod interrupt;
pub(crate) mod memory;
pub(crate) mod tool;
