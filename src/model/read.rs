//! Reading a file as text, within a limit.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Code, Diagnostic, Location, Str};

static BYTES_READ: AtomicU64 = AtomicU64::new(0);

/// By the whole process. Its limit on memory grows with this.
pub fn bytes_so_far() -> u64 {
    BYTES_READ.load(Ordering::Relaxed)
}

/// Tells a regular file from all others, under whichever path or link it is reached.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileIdentity(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] std::path::PathBuf);

impl FileIdentity {
    /// `None` if there is no regular file at the path.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_metadata(path, &path.metadata().ok()?)
    }

    #[cfg(unix)]
    fn from_metadata(_: &Path, found: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        found.is_file().then(|| Self((found.dev(), found.ino())))
    }

    #[cfg(not(unix))]
    fn from_metadata(path: &Path, found: &Metadata) -> Option<Self> {
        path.canonicalize().ok().filter(|_| found.is_file()).map(Self)
    }
}

static FILES_READ: Mutex<BTreeSet<FileIdentity>> = Mutex::new(BTreeSet::new());

/// The files that the process has opened with [`open_input`]. No report may replace one.
pub fn files_so_far() -> BTreeSet<FileIdentity> {
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// For an input that this process may leave to another shard.
pub fn note_input(path: &Path) {
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).extend(FileIdentity::of(path));
}

/// The file and its size.
pub fn open_input(path: &Path) -> io::Result<(File, u64)> {
    let file = File::open(path)?;
    let found = file.metadata()?;
    let identity = FileIdentity::from_metadata(path, &found);
    FILES_READ.lock().unwrap_or_else(PoisonError::into_inner).extend(identity);
    Ok((file, found.len()))
}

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

pub fn read_file(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let (file, size) = open_input(path)?;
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
