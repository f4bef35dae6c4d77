//! driftgate: policy as code and drift detection for Terraform and OpenTofu.
//!
//! The command line is the supported interface. `docs/architecture.md` explains how these folders fit together.

mod aos;
pub mod cli;
pub mod config;
mod drift;
pub mod fix;
pub mod fs;
pub mod input;
pub mod inventory;
pub mod model;
pub mod modules;
mod plan;
pub mod policy;
mod process;
pub mod provider;
pub mod redact;
mod rego;
pub mod report;
pub mod rfs;
pub mod rules;
pub mod run;
pub mod template;
pub mod terragrunt;
pub mod verdict;
mod waiver;
