//! Finds the managed resource that accounts for a listed object. A reference to an object is not ownership.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::aws::{Arn, without_wildcard};
use super::listing::{Identity, Object, Scope};
use super::{google, group_rules};
use crate::model::{Kind, Mode, Resource, Stack, Value};
use crate::provider::canonical_type;

/// A row of `holders.txt`, or the plain case of one type holding its own objects.
struct Holding<'a> {
    holder: &'a str,
    /// Fields of the object, each with the attribute that it must equal.
    pairs: Vec<(&'a str, &'a str)>,
    claim: Claim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Manages,
    /// The object comes with the resource, as a root disk does.
    BringsAlong,
    /// This attribute of the resource shows the object, whether or not the template sets it.
    Mirrors(&'static str),
}

static HOLDINGS: LazyLock<FxHashMap<&str, Vec<Holding<'static>>>> = LazyLock::new(|| {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    for (type_name, words) in super::rows(include_str!("holders.txt")) {
        let claim = match words.last().copied().unwrap_or_default() {
            "noise" => Claim::BringsAlong,
            last => last.strip_prefix("mirror:").map_or(Claim::Manages, Claim::Mirrors),
        };
        let pairs = words.iter().filter_map(|word| word.split_once('=')).collect();
        all.entry(type_name).or_default().extend(words.first().map(|holder| Holding {
            holder,
            pairs,
            claim,
        }));
    }
    all
});

pub(super) struct Owner<'a> {
    pub stack: &'a Stack,
    pub resource: &'a Resource,
    values: &'a Value,
    scope: Scope,
}

/// The positions of the owners, by the values of some attributes.
type Index = FxHashMap<Vec<String>, Vec<usize>>;

pub(super) struct Owners<'a> {
    all: Vec<Owner<'a>>,
    by_type: FxHashMap<String, Vec<usize>>,
    by_name: FxHashMap<String, Vec<usize>>,
    /// By the holder's type and its attributes. Each is built when it is first needed.
    indexes: FxHashMap<(String, Vec<String>), Index>,
}

/// `aws_default_vpc` manages an `aws_vpc`.
fn plain_type(type_name: &str) -> String {
    canonical_type(type_name).replacen("aws_default_", "aws_", 1)
}

impl<'a> Owners<'a> {
    pub(super) fn of(stacks: &[&'a Stack]) -> Self {
        let mut owners = Self {
            all: Vec::new(),
            by_type: Default::default(),
            by_name: Default::default(),
            indexes: Default::default(),
        };
        let resources = stacks.iter().flat_map(|stack| stack.resources.iter().map(move |it| (*stack, it)));
        let managed = resources.filter(|(_, it)| it.address.mode == Mode::Managed);
        let numbers = project_numbers(stacks);
        for (stack, resource) in managed {
            let Some(values) = resource.live.as_ref().or(resource.recorded.as_ref()) else { continue };
            let (at, type_name) = (owners.all.len(), &resource.address.type_name);
            owners.by_type.entry(plain_type(type_name)).or_default().push(at);
            names(type_name, values, &numbers)
                .into_iter()
                .for_each(|it| owners.by_name.entry(it).or_default().push(at));
            owners.all.push(Owner { stack, resource, values, scope: scope(values) });
        }
        owners
    }

    /// Every resource that accounts for the object, with how it does.
    pub(super) fn claims(&mut self, object: &Object) -> Vec<(&Owner<'a>, Claim)> {
        let type_name = plain_type(&object.type_name);
        let (pairs, names) = match &object.identity {
            Identity::Fields(fields) => (fields.iter().map(|it| (&**it, &**it)).collect(), &[][..]),
            Identity::Names(names) => (vec![("id", "id")], &names[..]),
        };
        let named = names.iter().filter_map(|name| self.by_name.get(name)).flatten();
        let mut found: Vec<(usize, Claim)> = named.map(|at| (*at, Claim::Manages)).collect();
        let own = Holding { holder: &type_name, pairs, claim: Claim::Manages };
        for holding in std::iter::once(&own).chain(HOLDINGS.get(&*type_name).into_iter().flatten()) {
            found.extend(self.holder(object, holding).map(|at| (at, holding.claim)));
        }
        found.into_iter().map(|(at, claim)| (&self.all[at], claim)).collect()
    }

    fn holder(&mut self, object: &Object, holding: &Holding<'_>) -> Option<usize> {
        let wanted: Vec<String> =
            holding.pairs.iter().map(|(field, _)| comparable(object.field(field).unwrap_or(""))).collect();
        if wanted.iter().all(String::is_empty) {
            return None;
        }
        let attributes: Vec<String> =
            holding.pairs.iter().map(|(_, attribute)| (*attribute).to_owned()).collect();
        let index = self.indexes.entry((holding.holder.to_owned(), attributes)).or_insert_with_key(
            |(holder, attributes)| {
                let mut index = Index::default();
                for at in self.by_type.get(holder).into_iter().flatten() {
                    keys(self.all[*at].values, attributes)
                        .into_iter()
                        .for_each(|key| index.entry(key).or_default().push(*at));
                }
                index
            },
        );
        index.get(&wanted)?.iter().copied().find(|at| self.all[*at].scope.may_be(&object.scope))
    }
}

/// Azure's ids differ in case from one API to the next, and Google's links in their host.
fn comparable(text: &str) -> String {
    let azure = text
        .get(..15)
        .is_some_and(|it| it.eq_ignore_ascii_case("/subscriptions/"))
        .then(|| text.to_lowercase());
    azure
        .or_else(|| google::path(text).filter(|_| !text.starts_with("arn:")))
        .unwrap_or_else(|| text.to_owned())
}

/// Each choice of one value for each attribute. A DNS record's `set_identifier` is the one that may be unset.
fn keys(values: &Value, attributes: &[String]) -> Vec<Vec<String>> {
    attributes.iter().fold(vec![Vec::new()], |keys, attribute| {
        let mut texts = match (attribute.strip_prefix("rule:"), attribute.split_once('+')) {
            (Some(direction), _) => group_rules::of_managed(values, direction),
            (_, Some((prefix, path))) => {
                texts_at(values, path).iter().map(|it| format!("{prefix}{it}")).collect()
            }
            _ => texts_at(values, attribute),
        };
        if texts.is_empty() && attribute == "set_identifier" {
            texts.push(String::new());
        }
        let extended =
            keys.iter().flat_map(|key| texts.iter().map(move |it| [&key[..], &[comparable(it)]].concat()));
        extended.collect()
    })
}

/// The plain values at a dotted path, through any lists on the way.
pub(super) fn texts_at(value: &Value, path: &str) -> Vec<String> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    match value.kind() {
        Kind::Seq(seq) => seq.items.iter().flat_map(|item| texts_at(item, path)).collect(),
        Kind::Map(map) => map.get(name).map(|it| texts_at(it, rest)).unwrap_or_default(),
        Kind::String(text) if path.is_empty() && !text.is_empty() => vec![text.to_string()],
        Kind::Number(number) if path.is_empty() => vec![number.to_string()],
        _ => Vec::new(),
    }
}

fn scope(values: &Value) -> Scope {
    let text = |name| values.get(name).and_then(Value::as_str);
    let of_arn = text("arn").and_then(Arn::parse).map(|arn| arn.scope).unwrap_or_default();
    Scope { region: Scope::new(None, text("region")).region.or(of_arn.region), ..of_arn }
}

/// Google's project numbers, by their ids.
fn project_numbers<'a>(stacks: &[&'a Stack]) -> FxHashMap<&'a str, &'a str> {
    let projects =
        stacks.iter().flat_map(|it| &it.resources).filter(|it| &*it.address.type_name == "google_project");
    let pair = |values: &'a Value| values.get("project_id")?.as_str().zip(values.get("number")?.as_str());
    projects.filter_map(|project| pair(project.live.as_ref()?)).collect()
}

/// The names by which a cloud's own listing would know the object of a resource.
fn names(type_name: &str, values: &Value, project_numbers: &FxHashMap<&str, &str>) -> Vec<String> {
    // These take the id of the object that they add to.
    let parts = [
        "_policy",
        "_association",
        "_attachment",
        "_associate",
        "_iam_binding",
        "_iam_member",
        "_configuration",
    ];
    let texts = |attributes: &'static [&str]| attributes.iter().filter_map(|name| values.get(name)?.as_str());
    let is_part = |name: &&str| {
        let mut others =
            values.entries().iter().filter(|(key, _)| !matches!(&**key, "id" | "arn" | "self_link" | "name"));
        parts.iter().any(|ending| type_name.ends_with(ending))
            && (others.any(|(_, it)| it.as_str() == Some(name)) || type_name == "aws_sns_topic_policy")
    };
    let own = |attributes| texts(attributes).filter(|name| !is_part(name));
    match type_name.split('_').next() {
        Some("aws" | "awscc") => own(&["arn", "id"])
            .filter(|it| it.starts_with("arn:"))
            .map(|it| without_wildcard(it).into())
            .collect(),
        Some("google") => {
            let paths = own(&["id", "self_link", "name"]).filter_map(google::path);
            let with_number = |path: String| {
                let id = google::project_of(&path).and_then(|id| Some((id, project_numbers.get(id)?)));
                id.map(|(id, number)| path.replacen(id, number, 1)).into_iter().chain([path])
            };
            paths.flat_map(with_number).collect()
        }
        _ => own(&["id", "resource_manager_id"]).map(str::to_lowercase).collect(),
    }
}
