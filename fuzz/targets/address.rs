//! Any text as an address, and as the key of an instance, which must read back as it was.
#![no_main]

use driftgate::model::{Address, FileRole, InstanceKey, Mode, Sources};
use driftgate::template::syntax::{ExprKind, parse_expression};
use unicode_normalization::UnicodeNormalization;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (text, pattern) = input.split_once('\x0c').unwrap_or((input, "*"));
    let _ = (Address::levels(text), Address::without_keys(text), driftgate::rfs::Target::parse(text));
    assert!(driftgate::policy::wildcard_matches(pattern, text) || pattern != text);

    let key = InstanceKey::Name(text.into());
    let spelt = key.to_string();
    let address = Address::new(format!("module.m{key}").into(), Mode::Data, "t".into(), "n".into(), key);
    assert_eq!(address.block(), "module.m.data.t.n");
    let levels = [(String::new(), "module.m", &*spelt), ("module.m".into(), "data.t.n", &*spelt)];
    assert_eq!(Address::levels(address.text()), levels);

    let file = Sources::default().add("key".into(), FileRole::Data, spelt.clone());
    let ExprKind::Literal(read) = parse_expression(&file).unwrap().kind else { panic!("not a constant") };
    assert_eq!(read.items()[0].as_str(), Some(&*text.nfc().collect::<String>()));
});
