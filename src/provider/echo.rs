//! An attribute that mirrors separate managed resources, its siblings.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub attribute: String,
    /// The sibling's type.
    pub sibling: String,
    /// The sibling's attribute that holds one of the owner's identities.
    pub link: String,
    /// Only a sibling with these values counts.
    #[serde(default)]
    pub when: BTreeMap<String, String>,
    /// A sibling explains the elements whose fields (the keys) equal its own attributes (the values).
    /// [`Echo::ITSELF`] names a plain element or a map's key. If empty, it explains the whole attribute.
    #[serde(default, rename = "match")]
    pub matching: BTreeMap<String, String>,
    /// The fields in which one element gathers the peers of several siblings.
    #[serde(skip)]
    pub peers: Vec<String>,
    /// The sibling's attributes that hold its peers.
    #[serde(skip)]
    pub sibling_peers: Vec<String>,
}

impl Echo {
    pub const ITSELF: &str = ".";

    /// From the words of a row of `tables/echoes.txt`.
    pub(super) fn parse(words: &[&str]) -> Option<Self> {
        let [attribute, sibling, link, terms @ ..] = words else { return None };
        let (attribute, sibling, link) = ((*attribute).into(), (*sibling).into(), (*link).into());
        let mut echo = Self { attribute, sibling, link, ..Self::default() };
        for term in terms {
            let (kind, pair) = term.split_once(':').unwrap_or(("", term));
            let (left, right) = pair.split_once('=').unwrap_or((pair, pair));
            let list = |names: &str| names.split(',').map(String::from).collect();
            match kind {
                "peers" => (echo.peers, echo.sibling_peers) = (list(left), list(right)),
                "when" => echo.when.extend([(left.into(), right.into())]),
                _ => echo.matching.extend([(left.into(), right.into())]),
            }
        }
        Some(echo)
    }

    pub fn is_whole(&self) -> bool {
        self.matching.is_empty()
    }
}
