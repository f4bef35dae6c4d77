//! The package of a remote module, as a zip or a tar file, fetched from the disk.
#![no_main]

use std::io::Write;

use driftgate::fs::archive::is_zip;
use driftgate::model::{FileRole, Job};
use driftgate::modules::{DefaultRegistry, FetchSettings, Request, Source};
use driftgate_fuzz::run;
use flate2::Compression;
use flate2::write::GzEncoder;

/// With the checksum of each header mended, since nearly any change would stop at it.
fn packed(mut tar: Vec<u8>) -> Vec<u8> {
    for header in tar.chunks_exact_mut(512).filter(|block| block[257..].starts_with(b"ustar")) {
        header[148..156].fill(b' ');
        let sum: u32 = header.iter().copied().map(u32::from).sum();
        header[148..155].copy_from_slice(format!("{sum:06o}\0").as_bytes());
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(&tar).unwrap();
    encoder.finish().unwrap()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    run(Job::Scan, |session| {
        let project = &mut session.project;
        let bytes = if is_zip(input) { input.to_vec() } else { packed(input.to_vec()) };
        std::fs::write(project.root.join("package.tgz"), bytes).unwrap();
        let folder = format!("file://{}", project.root.display());
        let settings = FetchSettings {
            fetch: Some(true),
            allowed_sources: vec![folder.clone().try_into().unwrap()],
            no_default_sources: true,
            cache_directory: Some(project.root.join("cache")),
            ..FetchSettings::default()
        };
        project.set_up_remote_modules(settings, None);
        let source = Source::parse(&format!("{folder}/package.tgz")).unwrap();
        let request = Request::new(source, Default::default(), DefaultRegistry::Either).unwrap();
        if let Ok(located) = project.remote.locate(&request) {
            project.module(&located.directory, FileRole::Downloaded);
        }
        Default::default()
    });
});
