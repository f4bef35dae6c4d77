//! A listing of a cloud, and the state that it is compared with.
#![no_main]

use driftgate::run::{RuleSettings, Settings, Task};
use driftgate_fuzz::{Folder, mutate_json};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let settings = Settings {
        inputs: vec!["a.tfstate".into()],
        inventories: vec!["listing.json".into()],
        task: Task::Drift { states: None },
        rules: RuleSettings { only: vec!["drift-unmanaged".into()], ..RuleSettings::default() },
        ..Settings::default()
    };
    let _ = Folder::with(["listing.json", "a.tfstate"], input).session(settings).run();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_json(data, size, most, seed)
});
