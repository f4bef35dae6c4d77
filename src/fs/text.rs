//! Decodes the bytes of a file as text.

use std::borrow::Cow;
use std::io;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::model::{Code, Diagnostic, Location, Str};

pub fn unreadable(name: &Str, error: &io::Error) -> Diagnostic {
    Diagnostic::error(Code::UnreadableFile, format!("cannot read {name}: {error}"), None)
}

/// The encoding, unless a byte order mark says otherwise. Every kind of input opens with an ASCII character.
pub fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

pub fn text_of(name: &Str, bytes: Vec<u8>) -> Result<String, Diagnostic> {
    text_in(name, &bytes).map(Cow::into_owned)
}

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark.
pub fn text_in<'a>(name: &Str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Diagnostic> {
    let refusal = |fault: &str, line| {
        let message = format!("the text is {fault}; save the file as UTF-8");
        Diagnostic::error(Code::UnreadableFile, message, Some(Location::line(name.clone(), line)))
    };
    if unmarked_encoding(bytes) != UTF_8 {
        return Err(refusal("UTF-16 without a byte order mark", 1));
    }
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, encoding, true) => {
            let line = text.split('\u{fffd}').next().unwrap_or("").matches('\n').count() + 1;
            Err(refusal(&format!("not valid {}", encoding.name()), line))
        }
    }
}
