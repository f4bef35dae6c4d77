//! `yamlencode`. No library lets its caller choose Terraform's layout: every string in double
//! quotes, folded past column 80, or in a literal block if it has several lines.

use super::call::{Call, CallResult};
use super::json::encoded;
use super::text::Text;
use crate::model::{Encoding, Kind, Value};
use crate::template::error::Error;

const FOLD_COLUMN: usize = 80;
/// A longer key goes on a line of its own, after a `?`.
const MAX_KEY_BYTES: usize = 128;

pub(super) fn yamlencode(call: &Call<'_>) -> CallResult {
    let value = &call.arguments[0];
    if !value.is_wholly_known() {
        return Ok(encoded(Encoding::Yaml, value));
    }
    let mut writer = Writer { text: Text::default(), column: 0, is_in_margin: true };
    let is_collection = value.children().next().is_some();
    writer.node(value, if is_collection { 0 } else { 2 })?;
    writer.start_line(0)?;
    if matches!(value.kind(), Kind::Null(_) | Kind::Bool(_) | Kind::Number(_)) {
        writer.write("...\n")?;
    }
    Ok(writer.text.finish())
}

struct Writer {
    text: Text,
    column: usize,
    /// The line holds only indentation and markers such as `-`.
    is_in_margin: bool,
}

impl Writer {
    fn write(&mut self, text: &str) -> Result<(), Error> {
        self.column += text.chars().count();
        self.is_in_margin = false;
        self.text.push(text)
    }

    /// Writes after a space, unless the line is empty.
    fn word(&mut self, text: &str) -> Result<(), Error> {
        if self.column > 0 && !self.text.as_str().ends_with(' ') {
            self.write(" ")?;
        }
        self.write(text)
    }

    fn line_break(&mut self, text: &str) -> Result<(), Error> {
        (self.column, self.is_in_margin) = (0, true);
        self.text.push(text)
    }

    fn start_line(&mut self, indent: usize) -> Result<(), Error> {
        if !self.is_in_margin || self.column > indent {
            self.line_break("\n")?;
        }
        self.text.repeat(" ", indent - self.column)?;
        self.column = indent;
        Ok(())
    }

    fn marker(&mut self, marker: &str, indent: usize) -> Result<(), Error> {
        self.start_line(indent)?;
        self.write(marker)?;
        self.is_in_margin = true;
        Ok(())
    }

    fn node(&mut self, value: &Value, indent: usize) -> Result<(), Error> {
        match value.kind() {
            Kind::Null(_) | Kind::Unknown(_) => self.word("null"),
            Kind::Bool(value) => self.word(if *value { "true" } else { "false" }),
            Kind::Number(number) => self.word(&number.to_string()),
            Kind::String(text) => self.string(text, indent),
            Kind::Seq(seq) if seq.items.is_empty() => self.word("[]"),
            Kind::Map(map) if map.entries().is_empty() => self.word("{}"),
            Kind::Seq(seq) => {
                // Under a key, the dashes line up with the key.
                let indent = if self.is_in_margin { indent } else { indent.saturating_sub(2) };
                seq.items.iter().try_for_each(|item| {
                    self.marker("-", indent)?;
                    self.node(item, indent + 2)
                })
            }
            Kind::Map(map) => map.entries().iter().try_for_each(|(key, value)| {
                self.key(key, indent)?;
                self.node(value, indent + 2)
            }),
        }
    }

    fn key(&mut self, key: &str, indent: usize) -> Result<(), Error> {
        if key.len() > MAX_KEY_BYTES || key.contains(is_break) {
            self.marker("?", indent)?;
            self.string(key, indent + 2)?;
            return self.marker(":", indent);
        }
        self.start_line(indent)?;
        self.quoted(key, None)?;
        self.write(":")
    }

    fn string(&mut self, text: &str, indent: usize) -> Result<(), Error> {
        let has_space_at_line_end = || text.split(is_break).any(|line| line.ends_with(' '));
        if text.contains('\n') && text.chars().all(is_printable) && !has_space_at_line_end() {
            self.block(text, indent)
        } else {
            self.quoted(text, Some(indent))
        }
    }

    fn block(&mut self, text: &str, indent: usize) -> Result<(), Error> {
        let ending = match text.strip_suffix(is_break) {
            None => "-",
            Some(before) if before.is_empty() || before.ends_with(is_break) => "+",
            Some(_) => "",
        };
        self.word(if text.starts_with(|first| first == ' ' || is_break(first)) { "|2" } else { "|" })?;
        self.write(ending)?;
        self.line_break("\n")?;
        for line in text.split_inclusive(is_break) {
            let content = line.trim_end_matches(is_break);
            if !content.is_empty() {
                self.start_line(indent)?;
                self.write(content)?;
            }
            if content.len() < line.len() {
                self.line_break(&line[content.len()..])?;
            }
        }
        Ok(())
    }

    /// Folds long lines if given the indent to continue at.
    fn quoted(&mut self, text: &str, indent: Option<usize>) -> Result<(), Error> {
        self.word("\"")?;
        for (at, character) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
            let may_fold =
                character == ' ' && !before.is_empty() && !before.ends_with(' ') && !after.is_empty();
            match indent {
                Some(indent) if may_fold && self.column > FOLD_COLUMN => {
                    self.start_line(indent)?;
                    self.write(if after.starts_with(' ') { "\\" } else { "" })?;
                }
                _ if is_printable(character) && !is_break(character) && !matches!(character, '"' | '\\') => {
                    self.write(character.encode_utf8(&mut [0; 4]))?;
                }
                _ => self.write(&escaped(character))?,
            }
        }
        self.write("\"")
    }
}

fn is_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_printable(character: char) -> bool {
    matches!(character, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}') && character != '\u{feff}'
}

fn escaped(character: char) -> String {
    let mut short =
        "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\\u{85}\u{2028}\u{2029}".chars().zip("0abtnvfre\"\\NLP".chars());
    match (short.find(|(long, _)| *long == character), u32::from(character)) {
        (Some((_, letter)), _) => format!("\\{letter}"),
        (None, code @ ..=0xff) => format!("\\x{code:02X}"),
        (None, code @ ..=0xffff) => format!("\\u{code:04X}"),
        (None, code) => format!("\\U{code:08X}"),
    }
}
