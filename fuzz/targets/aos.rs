//! An AOS template, in YAML or JSON.
#![no_main]

use driftgate::model::Job;
use driftgate_fuzz::{run, scan_file, write};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    run(Job::Scan, |audit| scan_file(audit, &write(audit, ["template.yaml"], input)[0]));
});
