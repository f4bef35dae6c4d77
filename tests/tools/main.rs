//! The second tier: the real program against real outside programs. A missing one fails the test.
//!
//! The programs must be on `PATH`, and `DRIFTGATE_TEST_PLUGINS` must name a folder for `init -plugin-dir` that holds the
//! AWS provider. They call out by default, so this runs in a network namespace with loopback only, as `.ci/run` does it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]
#![allow(unreachable_pub, reason = "a test binary exports nothing")]

#[path = "../support/mod.rs"]
mod support;

mod aws_create_plan;
mod browser;
mod cloud;
mod conftest;
mod differential;
mod estate;
mod fetch;
mod fix;
mod hosted;
mod html;
mod html_readers;
mod initialisation;
mod moto;
mod opa_parity;
mod opa_rules;
mod plans;
mod programs;
mod report_schema;
mod rfs_sdk;
mod stages;
mod terragrunt;
