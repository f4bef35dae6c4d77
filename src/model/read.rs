//! Reading a file as text, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Location, Problem, Str, decode_text};

static BYTES_READ: AtomicU64 = AtomicU64::new(0);

/// By the whole process. Its limit on memory grows with this.
pub fn bytes_so_far() -> u64 {
    BYTES_READ.load(Ordering::Relaxed)
}

pub fn unreadable(name: &Str, error: &io::Error) -> Problem {
    Problem::error(format!("cannot read {name}: {error}"), None)
}

pub fn text_of(name: &Str, bytes: Vec<u8>) -> Result<String, Problem> {
    decode_text(bytes).map_err(|line| {
        Problem::error(
            "the text is not valid UTF-8; save the file as UTF-8",
            Some(Location::line(name.clone(), line)),
        )
    })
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
