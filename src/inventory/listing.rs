//! What a listing holds, whichever program made it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use crate::model::{Diagnostic, Str};

#[derive(Default)]
pub struct Listing {
    /// Its file, or the service's address.
    pub(super) name: Str,
    pub(super) objects: Vec<Object>,
    /// Those that were asked for. A listing that does not say so has only the types of its objects.
    pub(super) types: BTreeSet<Str>,
    /// Why it is not whole.
    pub problems: Vec<Diagnostic>,
}

/// How to find an object in a state.
pub(super) enum Identity {
    /// These fields equal the attributes of their names.
    Fields(Vec<String>),
    /// One of these is a name that the cloud gives no other object, such as an ARN.
    Names(Vec<String>),
}

pub(super) struct Object {
    /// Terraform's type, if it is known. Otherwise the cloud's.
    pub type_name: Str,
    pub id: String,
    /// Whether `id` is what an `import` block of `type_name` takes.
    pub can_import: bool,
    pub identity: Identity,
    /// Its plain values. They serve to match it, and are never shown, since a listing can hold secrets.
    pub fields: BTreeMap<String, String>,
    /// Whether `fields` has all of the object, so that a field that is missing is unset.
    pub is_whole: bool,
    pub tags: Vec<(String, String)>,
    pub scope: Scope,
    /// The id of the object that it was listed in.
    pub parent: Option<String>,
    pub line: usize,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Scope {
    pub account: Option<String>,
    pub region: Option<String>,
}

impl Scope {
    pub(super) fn new(account: Option<&str>, region: Option<&str>) -> Self {
        let given =
            |text: Option<&str>| text.filter(|it| !matches!(*it, "" | "global")).map(str::to_lowercase);
        Self { account: given(account), region: given(region) }
    }

    /// Whether nothing says that they differ.
    pub(super) fn may_be(&self, other: &Self) -> bool {
        let agree = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
        agree(&self.account, &other.account) && agree(&self.region, &other.region)
    }
}

impl Object {
    /// Of a cloud's own listing. `forms` gives the id that a word of `types.txt` stands for; no word is the empty one.
    pub(super) fn of_cloud_type<'a>(
        cloud_type: &str,
        names: Vec<String>,
        forms: impl Fn(&str) -> &'a str,
    ) -> Self {
        static TYPES: LazyLock<FxHashMap<&str, Vec<&str>>> =
            LazyLock::new(|| super::rows(include_str!("types.txt")).collect());
        let row = TYPES.get(cloud_type);
        let form = row.and_then(|row| row.get(1)).unwrap_or(&"");
        Self {
            type_name: row.and_then(|row| row.first()).map_or(cloud_type, |name| name).into(),
            id: forms(form).to_owned(),
            can_import: row.is_some() && *form != "none",
            identity: Identity::Names(names),
            fields: BTreeMap::new(),
            is_whole: false,
            tags: Vec::new(),
            scope: Scope::default(),
            parent: None,
            line: 1,
        }
    }

    pub(super) fn field(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str).or((name == "id").then_some(&self.id))
    }

    pub(super) fn address(&self) -> String {
        format!("{}.{}", self.type_name, self.id)
    }

    /// Those of a JSON object, unless it has them already.
    pub(super) fn add_fields(&mut self, values: &Json) {
        for (name, text) in texts(values) {
            self.fields.entry(name).or_insert(text);
        }
    }

    /// From a map, or from a list of pairs.
    pub(super) fn add_tags(&mut self, tags: &Json) {
        let entries = tags.as_object().into_iter().flatten().map(|(key, value)| (Some(&**key), value));
        let pairs = tags.as_array().into_iter().flatten().map(|pair| match pair.get("Key") {
            Some(key) => (key.as_str(), &pair["Value"]),
            None => (pair["key"].as_str(), &pair["value"]),
        });
        let all = entries.chain(pairs).filter_map(|(key, value)| Some((key?.into(), value.as_str()?.into())));
        self.tags.extend(all);
    }
}

/// The entries of a JSON object that are set and plain, as text.
pub(super) fn texts(values: &Json) -> impl Iterator<Item = (String, String)> {
    values.as_object().into_iter().flatten().filter_map(|(name, value)| match value {
        Json::String(text) if !text.is_empty() => Some((name.clone(), text.clone())),
        Json::Bool(_) | Json::Number(_) => Some((name.clone(), value.to_string())),
        _ => None,
    })
}
