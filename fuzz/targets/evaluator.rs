//! A root module with its variables and a child.
#![no_main]

use driftgate::model::Job;
use driftgate_fuzz::{run, scan_module};

const NAMES: [&str; 4] = ["main.tf", "terraform.tfvars", "child/main.tf", "main.tf.json"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| run(Job::Scan, |session| scan_module(session, &NAMES, input)));
