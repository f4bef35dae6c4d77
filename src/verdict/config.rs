//! `driftgate.toml`.

use std::path::Path;

use serde::Deserialize;

use crate::model::read::{read_file, text_of, unreadable};
use crate::model::{Location, Problem, Str, limits};
use crate::provider::Overrides;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// Additions to the drift tables, by resource type.
    pub types: Overrides,
}

impl Config {
    pub const FILE_NAME: &str = "driftgate.toml";

    /// `name` is the file as reports spell it.
    pub fn read(path: &Path, name: Str) -> Result<Self, Problem> {
        let text = text_of(
            &name,
            read_file(path, limits::SOURCE_BYTES).map_err(|error| unreadable(&name, &error))?,
        )?;
        toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or("");
            Problem::error(error.message(), Some(Location::line(name, before.matches('\n').count() + 1)))
        })
    }
}
