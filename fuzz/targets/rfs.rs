//! A saved reply of RFS with its template, or a template package.
#![no_main]

use driftgate::fs::archive::is_zip;
use driftgate::model::Job;
use driftgate_fuzz::{gate_or_drift, mutate_json, run, scan_file, write};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    run(Job::Gate, |session| {
        if is_zip(input) {
            return scan_file(session, &write(session, ["package.zip"], input)[0]);
        }
        let [reply, _] = write(session, ["reply.json", "main.tf"], input);
        [scan_file(session, &reply), gate_or_drift(session, reply)].into_iter().collect()
    });
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_json(data, size, most, seed)
});
