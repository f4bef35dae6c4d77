//! driftgate: policy as code and drift detection for Terraform and OpenTofu.
//!
//! The command line is the supported interface. `docs/architecture.md` explains how these folders fit together.

pub mod acceptance;
pub mod audit;
pub mod cli;
pub mod drift;
pub mod input;
pub mod interrupt;
pub mod model;
pub mod plan;
pub mod policy;
pub mod provider;
pub mod redact;
pub mod report;
pub mod rfs;
pub mod template;
pub mod verdict;
