//! The `fix` that a rule returns with a finding, and the short form of it in the rule's metadata.

use driftgate_compiler::Metadata;
use regorus::Value as Rego;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::outcome::Violation;
use crate::model::{AttrPath, Mend, Safety, Sibling, Step};
use crate::provider::Schema;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    set: Map<String, Json>,
    add: Option<WrittenSibling>,
    #[serde(rename = "unsafe")]
    is_unsafe: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSibling {
    #[serde(rename = "type")]
    type_name: String,
    link: std::collections::BTreeMap<String, String>,
    #[serde(default)]
    set: Map<String, Json>,
}

impl Written {
    fn of(fix: &Rego) -> Option<Self> {
        serde_json::from_value(serde_json::to_value(fix).ok()?).ok()
    }

    fn in_metadata(metadata: &Metadata, path: &[Step]) -> Option<Self> {
        let names = path.iter().filter_map(Step::as_key).collect::<Vec<_>>().join(".");
        let (safe, risky) = (metadata.mends.get(&names), metadata.unsafe_mends.get(&names));
        let set = Map::from_iter([(names, safe.or(risky)?.clone())]);
        Some(Self { set, add: None, is_unsafe: safe.is_none() })
    }
}

pub(super) fn check(fix: &Rego) -> Result<(), &'static str> {
    Written::of(fix)
        .map(drop)
        .ok_or("a finding's `fix` takes `set`, `unsafe`, and `add` with `type`, `link` and `set`")
}

/// `None` unless every one of the violations has a fix, since the finding would stay.
pub(super) fn of(violations: &[Violation], metadata: &Metadata, schema: Option<&Schema>) -> Option<Mend> {
    let mut mend = Mend { values: Vec::new(), siblings: Vec::new(), safety: Safety::Safe };
    for Violation { fix, path, .. } in violations {
        let written = fix.as_ref().map_or_else(|| Written::in_metadata(metadata, path), Written::of)?;
        mend.values.extend(written.set.into_iter().map(|(names, value)| (resolved(&names, path), value)));
        mend.siblings.extend(written.add.map(|WrittenSibling { type_name, link, set }| Sibling {
            type_name,
            links: link.into_iter().collect(),
            values: set.into_iter().map(|(names, value)| (resolved(&names, &[]), value)).collect(),
        }));
        if written.is_unsafe {
            mend.safety = Safety::Unsafe;
        }
    }
    let replaces =
        |path: &AttrPath| schema.is_some_and(|it| it.members_on(path).any(|it| it.forces_replacement));
    if mend.values.iter().any(|(path, _)| replaces(path)) {
        mend.safety = Safety::Unsafe;
    }
    (!mend.values.is_empty() || !mend.siblings.is_empty()).then_some(mend)
}

/// A dotted path, with the indexes that the finding's own path has for as long as the two agree.
fn resolved(names: &str, mut own: &[Step]) -> AttrPath {
    let mut path = Vec::new();
    for name in names.split('.') {
        path.push(name.into());
        own = own.strip_prefix(&[name.into()][..]).unwrap_or_default();
        if let [index @ Step::Index(_), rest @ ..] = own {
            path.push(index.clone());
            own = rest;
        }
    }
    path.pop_if(|last| last.as_key().is_none());
    AttrPath(path)
}
