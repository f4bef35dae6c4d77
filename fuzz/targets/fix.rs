//! A template, its variables file and its module. Fixing adds no problem, and a second run changes nothing.
#![no_main]

use driftgate::model::Safety;
use driftgate::run::Settings;
use driftgate_fuzz::Folder;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = Folder::with(["main.tf", "terraform.tfvars", "child/main.tf"], input);
    let fix = || {
        let session = folder.session(Settings { inputs: vec![".".into()], ..Settings::default() });
        let mut results = session.run().ok()?.results;
        let files = session.mend(&mut results, Safety::Unsafe).files;
        files.iter().for_each(|file| std::fs::write(&file.path, &file.bytes).unwrap());
        Some((files.len(), results.problems.len()))
    };
    if let Some((1.., before)) = fix() {
        let (edited, after) = fix().unwrap();
        assert!(edited == 0 && after <= before, "{edited} edited again; {before} problems, then {after}");
    }
});
