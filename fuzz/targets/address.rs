//! Any text as an address, and as the key of an instance, which must read back as it was.
#![no_main]

use driftgate::model::{Address, AnyAddress, FileRole, InstanceKey, Mode, ModulePath, Sources};
use driftgate::template::syntax::{ExprKind, parse_expression};
use unicode_normalization::UnicodeNormalization;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (text, pattern) = input.split_once('\x0c').unwrap_or((input, "*"));
    let _ = driftgate::rfs::Target::parse(text);
    assert_eq!(AnyAddress::parse(text).as_str(), text);
    assert_eq!(ModulePath::parse(text).as_str(), text);
    assert!(driftgate::model::wildcard::matches(pattern, text) || pattern != text);

    let key = InstanceKey::Name(text.into());
    let spelt = key.to_string();
    let address = Address::new(
        ModulePath::parse(&format!("module.m{key}")),
        Mode::Data,
        "t".into(),
        "n".into(),
        key.clone(),
    );
    assert_eq!(address.block(), "module.m.data.t.n");
    let read = AnyAddress::parse(address.text());
    let segments: Vec<_> = read.segments().iter().map(|it| (it.module, it.block, it.key)).collect();
    assert_eq!(segments, [("", "module.m", &key), ("module.m", "data.t.n", &key)]);

    let file = Sources::default().add("key".into(), FileRole::Data, spelt.clone());
    let ExprKind::Literal(read) = parse_expression(&file).unwrap().kind else { panic!("not a constant") };
    assert_eq!(read.items()[0].as_str(), Some(&*text.nfc().collect::<String>()));
});
