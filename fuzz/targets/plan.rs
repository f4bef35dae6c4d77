//! A plan and its template through the gate, which also works out drift.
#![no_main]

use driftgate::model::Job;
use driftgate_fuzz::{gate_or_drift, mutate_json, run, write};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    run(Job::Gate, |session| {
        let [plan, _] = write(session, ["plan.json", "main.tf"], input);
        gate_or_drift(session, plan)
    });
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_json(data, size, most, seed)
});
