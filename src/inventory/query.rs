//! The lines that `terraform query -json` prints.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value as Json;

use super::aws::Arn;
use super::group_rules;
use super::listing::{Identity, Listing, Object, Scope, texts};
use super::lists::{List, ListName};
use crate::model::{Str, listed};

/// The limit in our own query file.
pub(super) const LIMIT: usize = 100_000;
/// Terraform's, at which it stops without a word.
const DEFAULT_LIMIT: usize = 100;

#[derive(Deserialize)]
pub(super) struct Line {
    #[serde(rename = "type")]
    _kind: String,
    list_start: Option<Start>,
    list_resource_found: Option<Found>,
    list_complete: Option<Complete>,
    diagnostic: Option<Complaint>,
}

#[derive(Deserialize)]
struct Start {
    address: String,
    resource_type: Str,
    #[serde(default)]
    input_config: Json,
}

#[derive(Deserialize)]
struct Found {
    address: String,
    resource_type: Str,
    #[serde(default)]
    display_name: Json,
    #[serde(default)]
    identity: Json,
    #[serde(default)]
    resource_object: Json,
}

#[derive(Deserialize)]
struct Complete {
    address: String,
    total: usize,
}

#[derive(Deserialize)]
struct Complaint {
    severity: String,
    address: Option<String>,
    #[serde(default)]
    detail: String,
}

/// One instance of a `list` block.
#[derive(Default)]
struct Progress {
    type_name: Str,
    config: Json,
    found: usize,
    total: Option<usize>,
}

/// Gives the listing, and why it is not whole. Terraform's own messages are left out, as they may quote a value.
pub(super) fn read(lines: impl Iterator<Item = (usize, Line)>) -> (Listing, Vec<String>) {
    let mut listing = Listing::default();
    let mut lists = BTreeMap::<String, Progress>::new();
    let mut has_failed = false;
    for (number, line) in lines {
        if let Some(Start { address, resource_type, input_config }) = line.list_start {
            listing.types.insert(resource_type.clone());
            let list = lists.entry(address).or_default();
            (list.type_name, list.config) = (resource_type, input_config);
        } else if let Some(found) = line.list_resource_found {
            let list = lists.entry(found.address.clone()).or_default();
            list.found += 1;
            listing.objects.push(object(found, &list.config, number));
        } else if let Some(Complete { address, total }) = line.list_complete {
            lists.entry(address).or_default().total = Some(total);
        } else if let Some(complaint) = line.diagnostic.filter(|it| it.severity == "error") {
            match complaint.address.and_then(|address| lists.get_mut(&address)) {
                // So the provider reports a function that has no permissions at all.
                Some(list)
                    if &*list.type_name == "aws_lambda_permission"
                        && complaint.detail == "couldn't find resource" =>
                {
                    list.total = Some(0);
                }
                Some(list) if list.total.is_none() => {}
                _ => has_failed = true,
            }
        }
    }
    let mut faults = faults(&lists);
    faults.extend((has_failed && faults.is_empty()).then(|| "the query ended with an error".to_owned()));
    (listing, faults)
}

fn own_name(address: &str) -> Option<ListName> {
    ListName::parse(address.split('[').next()?.rsplit('.').next()?)
}

fn faults(lists: &BTreeMap<String, Progress>) -> Vec<String> {
    let types_where = |test: &dyn Fn(&str, &Progress) -> bool| {
        let hit = lists.iter().filter(|(address, list)| test(address, list));
        let names: BTreeSet<&str> =
            hit.map(|(address, _)| address.split('[').next().unwrap_or(address)).collect();
        (!names.is_empty()).then(|| listed(names))
    };
    let unfinished = types_where(&|_, list| list.total != Some(list.found));
    let at_limit = types_where(&|address, list| {
        list.found == LIMIT || (list.found == DEFAULT_LIMIT && own_name(address).is_none())
    });
    let mut faults = Vec::new();
    faults.extend(unfinished.map(|names| format!("{names} failed or did not finish")));
    faults.extend(at_limit.map(|names| {
        format!(
            "{names} stopped at what may be the limit; `driftgate inventory` writes a query with a higher one"
        )
    }));
    if faults.is_empty() && (lists.is_empty() || lacks_own_lists(lists)) {
        faults.push("it ends before all its lists have begun".into());
    }
    faults
}

fn lacks_own_lists(lists: &BTreeMap<String, Progress>) -> bool {
    let mut top_types = BTreeSet::new();
    let (mut top_wanted, mut children, mut children_wanted) = (0, 0, 0_usize);
    let mut regions = BTreeMap::<&Str, usize>::new();
    for (name, list) in lists.iter().filter_map(|(address, list)| Some((own_name(address)?, list))) {
        top_wanted = name.top_types;
        children_wanted = children_wanted.saturating_add(list.found.saturating_mul(name.child_types));
        match List::of(&list.type_name) {
            Some(row) if row.parent().is_some() => children += 1,
            row => {
                top_types.insert(&list.type_name);
                if row.is_some_and(|row| !row.is("global")) {
                    *regions.entry(&list.type_name).or_default() += 1;
                }
            }
        }
    }
    top_types.len() < top_wanted
        || children < children_wanted
        || regions.values().min() != regions.values().max()
}

fn object(found: Found, config: &Json, line: usize) -> Object {
    let Found { resource_type, identity, resource_object, display_name, .. } = found;
    let mut fields: BTreeMap<String, String> = texts(&identity).collect();
    let (account, region) = (fields.remove("account_id"), fields.remove("region"));
    // A bucket's name is the same in all regions, and each region's list of its settings may have it.
    let region = region.filter(|_| !resource_type.starts_with("aws_s3_bucket_"));
    let of_arn = fields.get("arn").and_then(|arn| Arn::parse(arn)).map(|arn| arn.scope);
    let scope = of_arn.unwrap_or_else(|| Scope::new(account.as_deref(), region.as_deref()));
    let row = List::of(&resource_type);
    let own: Vec<&str> = fields.values().map(String::as_str).collect();
    let mut object = Object {
        id: own.join("/"),
        can_import: own.len() == 1,
        identity: Identity::Fields(fields.keys().cloned().collect()),
        is_whole: resource_object.is_object(),
        type_name: resource_type,
        fields,
        tags: Vec::new(),
        scope,
        parent: None,
        line,
    };
    object.add_fields(&resource_object);
    object.add_fields(config);
    object.add_tags(
        resource_object.get("tags_all").filter(|it| !it.is_null()).unwrap_or(&resource_object["tags"]),
    );
    // A group with a `Name` tag is shown as `TAG (NAME)`, so this finds fewer default groups than the object does.
    if let Some(name) = display_name.as_str().filter(|_| &*object.type_name == "aws_security_group") {
        object.fields.entry("name".into()).or_insert(name.into());
    }
    if let Some(name) = object.fields.get_mut("name").filter(|_| &*object.type_name == "aws_route53_record") {
        *name = name.trim_end_matches('.').replace("\\052", "*");
    }
    let rule = group_rules::of_listed(&object);
    object.fields.extend(rule.map(|rule| ("rule".to_owned(), rule)));
    let link = row.and_then(List::link).map_or("security_group_id", |(argument, _)| argument);
    object.parent = object.field(link).map(Into::into);
    if let Some(id) = row.and_then(|row| row.term("import")).and_then(|form| import_id(form, &object)) {
        (object.id, object.can_import) = (id, true);
    }
    object
}

/// `None` if the listing has none of the fields of one part of the id. A DNS record's last part is optional.
fn import_id(form: &str, object: &Object) -> Option<String> {
    let form = form
        .strip_suffix("_{set_identifier}")
        .filter(|_| object.field("set_identifier").is_none())
        .unwrap_or(form);
    let (mut id, mut has_part) = (String::new(), false);
    for (field, separator) in form.split('{').filter_map(|piece| piece.split_once('}')) {
        let value = object.fields.get(field);
        id.extend(value.map(String::as_str));
        has_part |= value.is_some();
        if !separator.is_empty() && !std::mem::take(&mut has_part) {
            return None;
        }
        id += separator;
    }
    has_part.then_some(id)
}
