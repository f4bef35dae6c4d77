//! Outside programs: git, OpenTofu and Terraform, and the signals that stop them.

pub mod child;
pub mod cli_config;
pub mod git;
pub mod interrupt;
pub mod memory;
pub mod tool;
