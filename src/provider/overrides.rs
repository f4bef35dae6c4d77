//! The drift tables for one type, with what configuration adds to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::tables::{DERIVED, ECHOES, LOCATORS, VOLATILE, has_no_own_data, service_lost};
use super::{Echo, Schema, SchemaAttribute, canonical_type, data_held, schema};
use crate::model::{Mode, Value};

/// Additions to the built-in tables, by resource type.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Overrides(BTreeMap<String, Additions>);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Additions {
    locators: Vec<String>,
    volatile: Vec<String>,
    echoes: Vec<Echo>,
    holds_data: Option<HoldsData>,
    is_service: Option<bool>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "holds_data must be true, false or a description of what is lost")]
enum HoldsData {
    Switch(bool),
    Loss(String),
}

impl Overrides {
    fn additions(&self, type_name: &str) -> impl Iterator<Item = &Additions> {
        let canonical = canonical_type(type_name).to_owned();
        self.0.iter().filter(move |(name, _)| canonical_type(name) == canonical).map(|(_, added)| added)
    }

    /// What is lost with the object that has these values. Configuration has the last word.
    pub fn data_held(&self, type_name: &str, values: &Value) -> Option<&str> {
        match self.additions(type_name).find_map(|added| added.holds_data.as_ref()) {
            None => data_held(type_name).filter(|_| !has_no_own_data(type_name, values)),
            Some(HoldsData::Switch(holds)) => {
                holds.then(|| data_held(type_name).unwrap_or("the data it holds"))
            }
            Some(HoldsData::Loss(loss)) => Some(loss),
        }
    }

    /// What others lose with an object of this type. Configuration has the last word.
    pub fn service_lost(&self, type_name: &str) -> Option<&'static str> {
        match self.additions(type_name).find_map(|added| added.is_service) {
            None => service_lost(type_name),
            Some(is_one) => is_one.then(|| service_lost(type_name).unwrap_or("what others rely on")),
        }
    }

    pub fn drift_facts(&self, type_name: &str) -> DriftFacts<'_> {
        let own = ECHOES.rows(type_name).filter_map(|row| Echo::parse(row));
        let added = self.additions(type_name).flat_map(|added| added.echoes.iter().cloned());
        let mut facts = DriftFacts {
            schema: schema(Mode::Managed, type_name),
            echoes: own.chain(added).collect(),
            hides_volatile: true,
            locators: LOCATORS.rows(type_name).flatten().copied().collect(),
            volatile: VOLATILE.rows(type_name).flatten().copied().collect(),
            derived: DERIVED
                .rows(type_name)
                .filter_map(|row| row.split_first())
                .map(|(a, b)| (*a, b))
                .collect(),
        };
        for added in self.additions(type_name) {
            facts.locators.extend(added.locators.iter().map(String::as_str));
            facts.volatile.extend(added.volatile.iter().map(String::as_str));
        }
        facts
    }
}

/// Everything that tells drift from noise for one resource type.
#[derive(Clone, Debug)]
pub struct DriftFacts<'a> {
    pub schema: Option<&'static Schema>,
    pub echoes: Arc<[Echo]>,
    hides_volatile: bool,
    locators: Vec<&'a str>,
    volatile: Vec<&'a str>,
    derived: Vec<(&'static str, &'static [&'static str])>,
}

impl DriftFacts<'_> {
    /// Whether another value of this top-level attribute means another object.
    pub fn locates(&self, attribute: &str) -> bool {
        self.locators.contains(&attribute)
    }

    /// Whether the value at `path` (names joined by dots, without indexes) changes by itself.
    pub fn is_volatile(&self, path: &str, member: Option<&SchemaAttribute>) -> bool {
        self.is_volatile_key(path) || (self.hides_volatile && has_volatile_name(path, member))
    }

    /// As [`Self::is_volatile`] for a key of a map. Users choose those, so names prove nothing.
    pub fn is_volatile_key(&self, path: &str) -> bool {
        self.hides_volatile && self.volatile.iter().any(|pattern| fits(pattern, path))
    }

    /// The same facts, by which nothing is volatile.
    #[must_use]
    pub fn without_volatile(&self) -> Self {
        Self { hides_volatile: false, ..self.clone() }
    }

    /// The top-level attributes that this one moves with.
    pub fn sources_of(&self, attribute: &str) -> impl Iterator<Item = &'static str> {
        let rows = self.derived.iter().filter(move |(derived, _)| *derived == attribute);
        rows.flat_map(|(_, sources)| sources.iter().copied())
    }
}

fn has_volatile_name(path: &str, member: Option<&SchemaAttribute>) -> bool {
    let name = path.rsplit('.').next().unwrap_or(path);
    let listed = |key| VOLATILE.own_rows(key).iter().flatten().any(|pattern| fits(pattern, name));
    match member {
        Some(member) => !member.settable && (listed("any") || listed("read-only")),
        None => listed("any"),
    }
}

/// A pattern may have one `*`.
fn fits(pattern: &str, text: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => text.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == text,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn configuration_extends_the_tables_under_any_alias() {
        let overrides: Overrides = serde_json::from_value(json!({
            "aws_alb": {"locators": ["vpc_id"], "volatile": ["tags.Scanned*"], "holds_data": true},
            "aws_instance": {"holds_data": false},
            "acme_store": {"holds_data": "the orders"},
        }))
        .unwrap();
        let facts = overrides.drift_facts("aws_lb");
        assert!(facts.locates("vpc_id") && facts.locates("id") && !facts.locates("name"));
        assert!(facts.is_volatile_key("tags.ScannedAt") && !facts.is_volatile_key("tags.etag"));
        assert_eq!(overrides.data_held("aws_lb", &Value::null()), Some("the data it holds"));
        assert_eq!(overrides.data_held("aws_instance", &Value::null()), None);
        assert_eq!(overrides.data_held("acme_store", &Value::null()), Some("the orders"));
    }

    #[test]
    fn a_misspelt_key_is_refused() {
        assert!(serde_json::from_value::<Overrides>(json!({"aws_lb": {"locator": ["a"]}})).is_err());
    }
}
