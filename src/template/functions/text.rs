//! Building strings: in normal form, and within the limit on size.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::call::{check_length, check_weight};
use crate::model::{Str, Type, Value};
use crate::template::error::Error;

/// Terraform keeps every string in Unicode normal form C.
pub fn normalised(text: Value) -> Value {
    match text.as_str() {
        Some(content) if !content.is_ascii() => text.with_content(string(content)),
        _ => text,
    }
}

pub(super) fn normal_form(text: &str) -> Str {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

pub(super) fn string(text: impl AsRef<str>) -> Value {
    normal_form(text.as_ref()).into()
}

pub(super) fn strings<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Result<Value, Error> {
    check_length(texts.clone().count())?;
    Ok(Value::list(Type::String, texts.map(string).collect()))
}

/// A string that refuses to outgrow the limit.
#[derive(Default)]
pub(super) struct Text(String);

impl Text {
    pub(crate) fn push(&mut self, text: &str) -> Result<(), Error> {
        self.repeat(text, 1)
    }

    pub(crate) fn repeat(&mut self, text: &str, times: usize) -> Result<(), Error> {
        check_weight(text.len().saturating_mul(times).saturating_add(self.0.len()) as u64)?;
        self.0.extend(std::iter::repeat_n(text, times));
        Ok(())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn finish(self) -> Value {
        string(self.0)
    }
}
