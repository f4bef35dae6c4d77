//! Which file a path leads to.

use std::fs::Metadata;
use std::path::Path;

/// Tells a regular file from all others, under whichever path or link it is reached.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileIdentity(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] std::path::PathBuf);

impl FileIdentity {
    /// `None` if there is no regular file at the path.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_metadata(path, &path.metadata().ok()?)
    }

    #[cfg(unix)]
    pub(super) fn from_metadata(_: &Path, found: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        found.is_file().then(|| Self((found.dev(), found.ino())))
    }

    #[cfg(not(unix))]
    pub(super) fn from_metadata(path: &Path, found: &Metadata) -> Option<Self> {
        path.canonicalize().ok().filter(|_| found.is_file()).map(Self)
    }
}
