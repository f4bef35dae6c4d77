//! The texts by which resources name one another.

use std::borrow::Cow;

use super::identities;
use crate::model::{Kind, Value};

/// Azure returns an id in any case, and Google a link with or without its host and version.
pub fn plain_reference(text: &str) -> Cow<'_, str> {
    if text.starts_with("/subscriptions/") {
        return text.to_ascii_lowercase().into();
    }
    let link = text.strip_prefix("https://www.googleapis.com/compute/").and_then(|rest| rest.split_once('/'));
    link.map_or(text, |(_version, path)| path).into()
}

/// A plain value, or each of a list of them, as text. Empty values give nothing.
pub fn texts(value: Option<&Value>) -> impl Iterator<Item = String> {
    let values = value.map_or(&[][..], |value| value.as_items().unwrap_or(std::slice::from_ref(value)));
    let texts = values.iter().filter_map(|value| match value.kind() {
        Kind::String(text) => Some(plain_reference(text).into_owned()),
        Kind::Number(number) => Some(number.to_string()),
        Kind::Bool(true) => Some("true".into()),
        _ => None,
    });
    texts.filter(|text| !matches!(text.as_str(), "" | "0"))
}

/// What other resources may call the object that has these values.
pub fn names_of<'a>(type_name: &str, values: &'a Value) -> impl Iterator<Item = String> + use<'a> {
    identities(type_name).iter().flat_map(|path| texts_at(values, path))
}

/// The path may lead into the blocks of one list, as `network.port` does.
fn texts_at<'a>(values: &'a Value, path: &'a str) -> impl Iterator<Item = String> + use<'a> {
    let (holders, name) = match path.split_once('.') {
        Some((blocks, name)) => (values.get(blocks).map_or(&[][..], Value::items), name),
        None => (std::slice::from_ref(values), path),
    };
    holders.iter().flat_map(move |holder| texts(holder.get(name)))
}

/// As [`names_of`], without `name`, which objects of different types often share.
pub fn ids_of<'a>(type_name: &str, values: &'a Value) -> impl Iterator<Item = String> + use<'a> {
    identities(type_name).iter().filter(|name| **name != "name").flat_map(|path| texts_at(values, path))
}

/// Every string at any depth that may name another resource.
pub fn mentions(value: &Value) -> Vec<Cow<'_, str>> {
    let mut found = Vec::new();
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        found.extend(value.as_str().filter(|text| !text.is_empty()).map(plain_reference));
        pending.extend(value.children());
    }
    found
}

/// The AWS account or Azure subscription that an object is in.
pub fn account_of(values: &Value) -> Option<&str> {
    let text = |name| values.get(name).and_then(Value::as_str);
    let aws = text("arn").and_then(|arn| arn.split(':').nth(4)).filter(|id| !matches!(*id, "" | "aws"));
    aws.or_else(|| text("id")?.strip_prefix("/subscriptions/")?.split('/').next())
}
