//! Scanned text, made safe for a terminal or a CI log.

use std::borrow::Cow;
use std::io::{self, Write};

/// Control characters, line breaks, the marks that reorder or hide text, and what XML forbids.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e007f}')
}

/// Where a backslash must go so that no CI runner finds a command in the text.
///
/// TeamCity, Azure Pipelines and others act on `##name[` anywhere in a line. GitHub acts on `::name::` at the start of
/// one, which is where any word can end up when a text is wrapped.
fn command_breaks(text: &str) -> impl Iterator<Item = usize> {
    let after_name =
        |rest: &str| rest.find(|c: char| !c.is_ascii_alphabetic() && c != '-').unwrap_or(rest.len());
    let last_colons = text.rfind("::");
    memchr::memchr2_iter(b'#', b':', text.as_bytes()).filter_map(move |at| {
        let (opening, rest) =
            text[at..].split_at_checked(2).filter(|(opening, _)| matches!(*opening, "##" | "::"))?;
        let (name, next) = rest.split_at(after_name(rest));
        if opening == "##" {
            return next.starts_with('[').then_some(at + 2 + name.len());
        }
        let starts_word = at == 0 || text[..at].ends_with(char::is_whitespace);
        let is_closed = next.starts_with("::") || (next.starts_with(' ') && last_colons > Some(at));
        (starts_word && !name.is_empty() && is_closed).then_some(at + 1)
    })
}

/// Escapes unsafe characters, and breaks up the commands of CI runners.
pub fn printable(text: &str) -> Cow<'_, str> {
    let mut breaks = command_breaks(text).peekable();
    if breaks.peek().is_none() && !text.contains(is_unsafe) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for (at, c) in text.char_indices() {
        escaped.extend(breaks.next_if_eq(&at).map(|_| '\\'));
        if is_unsafe(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
}

/// Passes JSON on with `\u` escapes for unsafe characters and runners' commands, so a parser reads the same values.
///
/// Each write must hold whole characters, as those of `serde_json` do.
pub struct PrintableJson<W> {
    out: W,
    after_hash: bool,
}

impl<W: Write> PrintableJson<W> {
    pub fn new(out: W) -> Self {
        Self { out, after_hash: false }
    }
}

impl<W: Write> Write for PrintableJson<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.iter().all(|byte| *byte != b'#' && *byte < 0x7f) {
            self.after_hash &= bytes.is_empty();
            return self.out.write_all(bytes);
        }
        // JSON has such characters only inside strings. The line breaks that are left are its layout.
        for c in std::str::from_utf8(bytes).map_err(io::Error::other)?.chars() {
            if (c == '#' && self.after_hash) || (c != '\n' && is_unsafe(c)) {
                c.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(self.out, "\\u{unit:04x}"))?;
            } else {
                self.out.write_all(c.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
            self.after_hash = c == '#';
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Printable, and only text inside an XML or HTML element or a double-quoted attribute.
pub(crate) fn markup(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if !text.contains(['&', '<', '>', '"']) {
        return text;
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// At most `most` characters, the last of them an ellipsis if some were cut.
pub(crate) fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        None => text.into(),
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect::<String>().into(),
    }
}

/// `1 stack`, `2 stacks`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_start_a_line_or_drive_a_terminal() {
        assert_eq!(
            printable("a\n::error::b\u{1b}[2J ##[error]名"),
            "a\\n:\\:error::b\\u{1b}[2J ##\\[error]名"
        );
        assert_eq!(printable("###TeamCity[x] ::notice a=b::c"), "###TeamCity\\[x] :\\:notice a=b::c");
    }

    #[test]
    fn addresses_with_colons_stay_as_they_are() {
        let text = "::/0 ::1 ::ffff:0:0/96 arn:aws:iam::1:root AWS::S3::Bucket ## a [b]";
        assert_eq!(printable(text), text);
    }
}
