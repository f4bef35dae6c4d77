//! What a comparison of the states with a listing of the cloud came to.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Quoted, Str};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InventoryCounts {
    pub managed: usize,
    pub unmanaged: usize,
    pub undecided: usize,
    pub noise: usize,
    /// Those that were listed. Nothing is known of any other.
    pub types: BTreeSet<Str>,
    pub regions: BTreeSet<Str>,
}

impl InventoryCounts {
    /// Whether the object at this address would have been listed.
    pub fn lists(&self, address: &str) -> bool {
        address.match_indices('.').any(|(at, _)| self.types.contains(&address[..at]))
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.managed = self.managed.saturating_add(other.managed);
        self.unmanaged = self.unmanaged.saturating_add(other.unmanaged);
        self.undecided = self.undecided.saturating_add(other.undecided);
        self.noise = self.noise.saturating_add(other.noise);
        self.types.append(&mut other.types);
        self.regions.append(&mut other.regions);
    }
}

/// The arguments of the `import` block that brings an unmanaged object into a stack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    pub to: String,
    pub id: String,
    /// That of the provider which must import it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
}

impl Import {
    const MAX_NAME_LENGTH: usize = 60;

    pub fn new(type_name: &str, id: &str, region: Option<&str>) -> Self {
        let is_long = id.starts_with("arn:")
            || id.contains("://")
            || id.starts_with("/subscriptions/")
            || id.starts_with("projects/");
        let own = if is_long { id.rsplit(['/', ':']).next().unwrap_or(id) } else { id };
        let words: Vec<&str> =
            own.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let mut name = words.join("_").to_lowercase();
        name.truncate(Self::MAX_NAME_LENGTH);
        let start = if name.starts_with(|c: char| c.is_ascii_alphabetic()) { "" } else { "_" };
        Self { to: format!("{type_name}.{start}{name}"), id: id.into(), region: region.map(Into::into) }
    }

    pub fn block(&self) -> String {
        format!("import {{\n  to = {}\n  id = {}\n}}\n", self.to, Quoted(&self.id))
    }
}
