//! Objects that nobody means to manage: what the cloud or a controller made. `noise.txt` has those that one row can tell.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::listing::{Listing, Object};
use crate::model::{Str, wildcard};

/// `[inventory]` in the configuration. `*` is any text.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ignored {
    /// Addresses.
    ignore: Vec<String>,
    /// `KEY` or `KEY=VALUE`.
    ignore_tags: Vec<String>,
}

impl Ignored {
    fn has(&self, object: &Object) -> bool {
        let has_tag = |pattern: &String| {
            let (key, value) = pattern.split_once('=').unwrap_or((pattern, "*"));
            object.tags.iter().any(|tag| wildcard::matches(key, &tag.0) && wildcard::matches(value, &tag.1))
        };
        self.ignore.iter().any(|it| wildcard::matches(it, &object.address()))
            || self.ignore_tags.iter().any(has_tag)
    }
}

type Row = (&'static str, Vec<&'static str>);

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| super::rows(include_str!("noise.txt")).collect());

fn passes(object: &Object, test: &str) -> bool {
    let fits = |pattern: &str, text: &str| wildcard::matches(&pattern.to_lowercase(), &text.to_lowercase());
    match (test.strip_prefix("tag:"), test.split_once('=')) {
        (Some(pattern), _) => object.tags.iter().any(|(key, _)| fits(pattern, key)),
        (_, Some((field, ""))) => object.is_whole && object.field(field).is_none(),
        (_, Some((field, pattern))) => object.field(field).is_some_and(|text| fits(pattern, text)),
        _ => true,
    }
}

pub(super) struct Noise<'a> {
    ignored: &'a Ignored,
    rows: FxHashMap<&'a Str, Vec<&'static Row>>,
    /// The ids of the objects that are noise with all that is listed in them.
    wholes: FxHashSet<&'a str>,
    /// The ids of what only other objects of the listing show to be noise.
    defaults: FxHashSet<&'a str>,
    default_groups: FxHashSet<&'a str>,
    /// The ids of zones, each with its own name.
    apexes: FxHashSet<(Option<&'a str>, Option<&'a str>)>,
}

impl<'a> Noise<'a> {
    pub(super) fn new(listing: &'a Listing, ignored: &'a Ignored) -> Self {
        let objects = &listing.objects;
        let of_type = |name: &'static str| objects.iter().filter(move |it| &*it.type_name == name);
        let mut rows = FxHashMap::default();
        for object in objects {
            let for_type =
                || ROWS.iter().filter(|(pattern, _)| wildcard::matches(pattern, &object.type_name)).collect();
            rows.entry(&object.type_name).or_insert_with(for_type);
        }
        // The query leaves out the default VPC, and lists its gateway.
        let networks: FxHashSet<&str> = of_type("aws_vpc").map(|it| &*it.id).collect();
        let is_default = |vpc: &str| listing.types.contains("aws_vpc") && !networks.contains(vpc);
        let gateways =
            of_type("aws_internet_gateway").filter(|it| it.field("vpc_id").is_some_and(is_default));
        let main_tables = of_type("aws_route_table_association")
            .filter(|it| passes(it, "subnet_id=") && passes(it, "gateway_id="));
        let mut noise = Self {
            ignored,
            rows,
            wholes: FxHashSet::default(),
            defaults: gateways
                .map(|it| &*it.id)
                .chain(main_tables.filter_map(|it| it.field("route_table_id")))
                .collect(),
            default_groups: of_type("aws_security_group")
                .filter(|it| passes(it, "name=default"))
                .map(|it| &*it.id)
                .collect(),
            apexes: of_type("aws_route53_record")
                .filter(|it| passes(it, "type=SOA"))
                .map(zone_and_name)
                .collect(),
        };
        // A parent is listed before what is in it.
        for object in objects {
            if noise.is_whole_noise(object) {
                noise.wholes.insert(&object.id);
            }
        }
        noise
    }

    fn matching_rows(&self, object: &Object) -> impl Iterator<Item = &Row> {
        let rows = self.rows.get(&object.type_name).into_iter().flatten().copied();
        rows.filter(|(_, tests)| tests.iter().all(|test| passes(object, test)))
    }

    fn is_whole_noise(&self, object: &Object) -> bool {
        self.ignored.has(object)
            || object.parent.as_deref().is_some_and(|parent| self.wholes.contains(parent))
            || self.matching_rows(object).any(|(_, tests)| tests.contains(&"whole"))
    }

    pub(super) fn has(&self, object: &Object) -> bool {
        let is_given = match &*object.type_name {
            "aws_internet_gateway" | "aws_route_table" => self.defaults.contains(&*object.id),
            "aws_route" => object.field("gateway_id").is_some_and(|it| self.defaults.contains(it)),
            "aws_route53_record" => passes(object, "type=NS") && self.apexes.contains(&zone_and_name(object)),
            "aws_vpc_security_group_ingress_rule" => object.parent.as_deref().is_some_and(|group| {
                self.default_groups.contains(group) && object.field("rule") == Some(&format!("all {group}"))
            }),
            _ => false,
        };
        is_given || self.is_whole_noise(object) || self.matching_rows(object).next().is_some()
    }
}

fn zone_and_name(record: &Object) -> (Option<&str>, Option<&str>) {
    (record.field("zone_id"), record.field("name"))
}
