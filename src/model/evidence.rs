//! Digests of the offending values, which a baseline compares to see whether a finding has changed.

use serde::{Deserialize, Serialize};

use super::Stage;

/// Made from masked values, so a digest gives no secret away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub stage: Stage,
    /// One for each single grant or other offence, sorted.
    pub digests: Vec<String>,
    /// Whether the digests are the same for a template, a plan and a state. Most are not, since providers fill
    /// in and rewrite values.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub portable: bool,
}

impl Evidence {
    /// Whether every offence of `now` is one of these. `None` if the two cannot be compared.
    pub fn includes(&self, now: &Self) -> Option<bool> {
        let includes = now.digests.iter().all(|digest| self.digests.binary_search(digest).is_ok());
        (includes || self.stage == now.stage || (self.portable && now.portable)).then_some(includes)
    }
}
