//! What a finding says about mending it.

use serde::{Deserialize, Serialize};

use super::{AttrPath, Str};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Safety {
    Safe,
    /// It replaces the object, can cut off its users, or cannot be undone.
    Unsafe,
}

/// The values that would mend a finding, wherever they have to be written.
#[derive(Clone, Debug)]
pub struct Mend {
    /// A path with no index after a block means its only instance.
    pub values: Vec<(AttrPath, serde_json::Value)>,
    pub siblings: Vec<Sibling>,
    pub safety: Safety,
}

/// A resource to add beside the one that has the finding, under the same name.
#[derive(Clone, Debug, PartialEq)]
pub struct Sibling {
    pub type_name: String,
    /// Each of its arguments that refers to that resource, with the attribute that it takes.
    pub links: Vec<(String, String)>,
    pub values: Vec<(AttrPath, serde_json::Value)>,
}

/// One verified edit of a file. Lines and columns count from 1, and columns in code points.
#[derive(Clone, Debug)]
pub struct Replacement {
    pub path: Str,
    pub start: (usize, usize),
    pub end: (usize, usize),
    pub text: String,
}
