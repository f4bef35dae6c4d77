//! A Terragrunt unit, with its parent, its module and a stack file.
#![no_main]

use driftgate::run::{RuleSettings, Settings};
use driftgate_fuzz::Folder;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let names = ["unit/terragrunt.hcl", "root.hcl", "unit/main.tf", "terragrunt.stack.hcl"];
    let rules = RuleSettings { only: vec!["aws-ebs-unencrypted".into()], ..RuleSettings::default() };
    let _ = Folder::with(names, input)
        .session(Settings { inputs: vec![".".into()], rules, ..Settings::default() })
        .run();
});
