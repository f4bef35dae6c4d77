//! A real plan as Rego's `input`: unchanged, but only the parts that are read.

use std::collections::BTreeMap;

use rayon::prelude::*;
use regorus::Value as Rego;
use serde_json::value::RawValue;

use crate::policy::document_policy::Reads;

/// A smaller value is not worth splitting among threads.
const LARGE_BYTES: usize = 128 << 10;
/// Each split reads its text once more. This reaches the resources of `prior_state`'s child modules.
const MAX_SPLITS: usize = 6;

type Members<'a> = BTreeMap<String, &'a RawValue>;

pub(crate) fn plan(text: &str, reads: &Reads) -> Option<Rego> {
    let mut members: Members<'_> = serde_json::from_str(text).ok()?;
    members.retain(|key, _| reads.includes(key));
    object(members, MAX_SPLITS)
}

fn object(members: Members<'_>, splits: usize) -> Option<Rego> {
    let entries = members.into_par_iter().map(|(key, raw)| Some((key.into(), convert(raw.get(), splits)?)));
    entries.collect::<Option<BTreeMap<Rego, Rego>>>().map(Rego::from)
}

fn convert(text: &str, splits: usize) -> Option<Rego> {
    match text.as_bytes().first().filter(|_| text.len() >= LARGE_BYTES && splits > 0) {
        Some(b'{') => object(serde_json::from_str(text).ok()?, splits - 1),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
            let items = items.into_par_iter().map(|raw| convert(raw.get(), splits - 1));
            items.collect::<Option<Vec<Rego>>>().map(Rego::from)
        }
        _ => Rego::from_json_str(text).ok(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn splitting_does_not_change_a_value() {
        let items: Vec<_> = (0..9000).map(|at| json!({"n": at, "é\"": [null, 0.5, "text"]})).collect();
        let text = serde_json::to_string_pretty(&json!({"a": {"b": [items, {}]}, "c": true})).unwrap();
        assert!(text.len() > 2 * LARGE_BYTES);
        assert_eq!(convert(&text, MAX_SPLITS), Rego::from_json_str(&text).ok());
    }
}
