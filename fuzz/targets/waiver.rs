//! Waivers in a template's comments, and in the configuration that follows it.
#![no_main]

use driftgate::config::Config;
use driftgate::model::Job;
use driftgate_fuzz::{run, scan_module};

libfuzzer_sys::fuzz_target!(|input: &str| {
    run(Job::Scan, |session| {
        let (template, config) = input.split_once('\x0c').unwrap_or((input, ""));
        let path = session.project.root.join(Config::FILE_NAME);
        session.config = Config::parse(&path, Config::FILE_NAME.into(), config.into()).unwrap_or_default();
        scan_module(session, &["main.tf"], template.as_bytes())
    });
});
