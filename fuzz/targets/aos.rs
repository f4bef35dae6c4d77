//! An AOS template, in YAML or JSON.
#![no_main]

use driftgate::model::Job;
use driftgate_fuzz::{run, scan_file, write};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    run(Job::Scan, |session| scan_file(session, &write(session, ["template.yaml"], input)[0]));
});
