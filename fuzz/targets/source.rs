//! The address of a module, a version constraint and a version.
#![no_main]

use driftgate::modules::{Constraint, DefaultRegistry, Request, Source, SourcePrefix, Version};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.split('\x0c');
    let [address, constraint, version] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let _ = SourcePrefix::try_from(address.to_owned());
    let constraint = Constraint::parse(constraint).unwrap_or_default();
    let _ = constraint.provider_range();
    if let Some(version) = Version::parse(version) {
        let written = Constraint::parse(&constraint.to_string()).unwrap();
        assert_eq!(written.allows(&version), constraint.allows(&version));
    }
    if let Ok(source) = Source::parse(address) {
        let _ = (source.to_string(), source.is_installed_as(&source));
        let _ = Request::new(source, constraint, DefaultRegistry::Either);
    }
});
