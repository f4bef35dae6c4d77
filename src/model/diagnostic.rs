//! Trouble with the input itself, as opposed to its compliance.

use serde::{Deserialize, Serialize};

use super::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Something could not be read or run at all.
    Error,
    /// It was read, but something in it could not be worked out.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub level: Level,
    pub message: String,
    pub location: Option<Location>,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>, location: Option<Location>) -> Self {
        Self { level: Level::Error, message: message.into(), location }
    }

    pub fn warning(message: impl Into<String>, location: Option<Location>) -> Self {
        Self { level: Level::Warning, message: message.into(), location }
    }
}
