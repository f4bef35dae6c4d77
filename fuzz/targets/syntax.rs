//! Every parser on the same text, and the place of whatever it refuses.
#![no_main]

use driftgate::model::{FileRole, Sources};
use driftgate::template::syntax;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let sources = Sources::default();
    let file = sources.add("main.tf".into(), FileRole::Template, text.into());
    let bodies = [syntax::parse_native, syntax::parse_json_module, syntax::parse_json_variables];
    let expressions = [syntax::parse_expression, syntax::parse_template];
    let errors = bodies.map(|parse| parse(&file).err()).into_iter();
    for error in errors.chain(expressions.map(|parse| parse(&file).err())).flatten() {
        assert!(sources.locate(error.span).is_some());
    }
});
