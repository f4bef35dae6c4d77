//! JSON to an outline. The YAML parser cannot do this, since it refuses escaped surrogate pairs.

use std::ops::Range;

use jsonc_parser::ast::Value as Json;
use jsonc_parser::common::Ranged;

use super::{Content, Entry, Node, OutlineError, check_depth};
use crate::model::{Number, Value};
use crate::template::syntax::parse_json_tree;

pub fn parse_json(text: &str) -> Result<Node, OutlineError> {
    let root = parse_json_tree(text).map_err(|(message, at)| OutlineError { message, at })?;
    node(&root.ok_or_else(|| OutlineError { message: "there is no JSON in the file".into(), at: 0..0 })?, 0)
}

fn range(json: &impl Ranged) -> Range<usize> {
    json.start()..json.end()
}

fn node(json: &Json<'_>, depth: usize) -> Result<Node, OutlineError> {
    check_depth(depth, &range(json))?;
    let content = match json {
        Json::NullKeyword(_) => Content::Scalar(Value::null(), "null".into()),
        Json::BooleanLit(flag) => Content::Scalar(flag.value.into(), flag.value.to_string().into()),
        Json::NumberLit(number) => {
            let value = Number::parse(number.value).map_or_else(|| number.value.into(), Value::from);
            Content::Scalar(value, number.value.into())
        }
        Json::StringLit(text) => Content::Scalar((*text.value).into(), (*text.value).into()),
        Json::Array(array) => {
            Content::List(array.elements.iter().map(|item| node(item, depth + 1)).collect::<Result<_, _>>()?)
        }
        Json::Object(object) => {
            let entries = object.properties.iter().map(|property| {
                let value = node(&property.value, depth + 1)?;
                Ok(Entry::new(property.name.as_str().into(), range(&property.name), value))
            });
            Content::Mapping(entries.collect::<Result<_, _>>()?)
        }
    };
    Ok(Node::new(range(json), content))
}
