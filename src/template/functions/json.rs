//! `jsonencode` and `jsondecode`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::call::{Call, CallResult, check_depth, check_length, invalid};
use super::text::{Text, normal_form, string};
use crate::model::{Encoding, Kind, Number, Refinement, Type, Unknown, Value};
use crate::template::error::Error;

pub(super) fn jsonencode(call: &Call<'_>) -> CallResult {
    json_encode(&call.arguments[0])
}

pub(super) fn jsondecode(call: &Call<'_>) -> CallResult {
    json_decode(call.text(0))
}

/// As `jsonencode`: an unknown of shape `Encoded` when `value` is not wholly known.
pub(crate) fn json_encode(value: &Value) -> Result<Value, Error> {
    let encoded =
        if value.is_wholly_known() { json_text(value)?.finish() } else { encoded(Encoding::Json, value) };
    Ok(encoded.marked(value.deep_marks()))
}

/// The encoding of a value that is not wholly known.
pub(super) fn encoded(encoding: Encoding, value: &Value) -> Value {
    Unknown::derived(Type::String, [value])
        .not_null()
        .with_refinement(Refinement::Encoded(encoding, value.clone()))
        .into()
}

pub(super) fn json_text(value: &Value) -> Result<Text, Error> {
    let mut text = Text::default();
    write(value, &mut text)?;
    Ok(text)
}

fn write(value: &Value, text: &mut Text) -> Result<(), Error> {
    match value.kind() {
        Kind::Null(_) | Kind::Unknown(_) => text.push("null"),
        Kind::Bool(value) => text.push(if *value { "true" } else { "false" }),
        Kind::Number(number) if number.is_infinite() => invalid("JSON has no infinity"),
        Kind::Number(number) => text.push(&number.to_string()),
        Kind::String(content) => write_string(content, text),
        Kind::Seq(seq) => {
            text.push("[")?;
            for (at, item) in seq.items.iter().enumerate() {
                text.repeat(",", at.min(1))?;
                write(item, text)?;
            }
            text.push("]")
        }
        Kind::Map(map) => {
            text.push("{")?;
            for (at, (key, element)) in map.entries().iter().enumerate() {
                text.repeat(",", at.min(1))?;
                write_string(key, text)?;
                text.push(":")?;
                write(element, text)?;
            }
            text.push("}")
        }
    }
}

/// Go also escapes what would be unsafe inside HTML.
fn write_string(content: &str, text: &mut Text) -> Result<(), Error> {
    let is_escaped =
        |character| matches!(character, '\0'..' ' | '"' | '\\' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}');
    text.push("\"")?;
    for run in content.split_inclusive(is_escaped) {
        text.push(run.trim_end_matches(is_escaped))?;
        match run.chars().next_back().filter(|last| is_escaped(*last)) {
            None => {}
            Some('\x08') => text.push("\\b")?,
            Some('\x0c') => text.push("\\f")?,
            Some(last @ ('"' | '\\' | '\n' | '\r' | '\t')) => {
                text.push(&last.escape_default().to_string())?
            }
            Some(last) => text.push(&format!("\\u{:04x}", u32::from(last)))?,
        }
    }
    text.push("\"")
}

/// As `jsondecode` on known text.
pub fn json_decode(text: &str) -> Result<Value, Error> {
    match serde_json::from_str(text) {
        Ok(document) => decode(document, 0, &mut 0),
        Err(error) => {
            invalid(format!("the JSON is not valid at line {}, column {}", error.line(), error.column()))
        }
    }
}

/// Decodes one level at a time, because only the raw text keeps every digit of a number.
fn decode(raw: &RawValue, depth: usize, count: &mut usize) -> CallResult {
    check_depth(depth)?;
    *count += 1;
    check_length(*count)?;
    let text = raw.get();
    // The syntax has been checked, so this is the only possible error.
    let refused = |_| Error::Refused("the JSON holds half of a surrogate pair".into());
    Ok(match text.as_bytes().first() {
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(text).map_err(refused)?;
            Value::tuple(
                items.into_iter().map(|item| decode(item, depth + 1, count)).collect::<Result<_, _>>()?,
            )
        }
        Some(b'{') => {
            let entries: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(refused)?;
            let entries =
                entries.iter().map(|(key, value)| Ok((normal_form(key), decode(value, depth + 1, count)?)));
            Value::object(entries.collect::<Result<_, Error>>()?)
        }
        Some(b'"') => string(serde_json::from_str::<String>(text).map_err(refused)?),
        Some(b'n') => Value::null(),
        Some(b't' | b'f') => (text == "true").into(),
        _ => Number::parse(text).ok_or_else(|| Error::invalid("a number is out of range"))?.into(),
    })
}
