//! Reading a file as text, within a limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Location, Problem, Str};

static BYTES_READ: AtomicU64 = AtomicU64::new(0);

/// By the whole process. Its limit on memory grows with this.
pub fn bytes_so_far() -> u64 {
    BYTES_READ.load(Ordering::Relaxed)
}

pub fn unreadable(name: &Str, error: &io::Error) -> Problem {
    Problem::error(format!("cannot read {name}: {error}"), None)
}

/// The encoding, unless a byte order mark says otherwise. Every kind of input opens with an ASCII character.
pub fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

pub fn text_of(name: &Str, bytes: Vec<u8>) -> Result<String, Problem> {
    text_in(name, &bytes).map(Cow::into_owned)
}

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark.
pub fn text_in<'a>(name: &Str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    let refusal = |fault: &str, line| {
        let message = format!("the text is {fault}; save the file as UTF-8");
        Problem::error(message, Some(Location::line(name.clone(), line)))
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

pub fn read_file(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_all(file, size, most_bytes)
}

pub fn read_all(reader: impl Read, expected: u64, most_bytes: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is over the limit of {} MiB", most_bytes >> 20));
    if expected > most_bytes {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(usize::try_from(expected).unwrap_or(0) + 1);
    reader.take(most_bytes + 1).read_to_end(&mut bytes)?;
    BYTES_READ.fetch_add(bytes.len() as u64, Ordering::Relaxed);
    if bytes.len() as u64 > most_bytes { Err(too_large()) } else { Ok(bytes) }
}
