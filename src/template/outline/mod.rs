//! A YAML or JSON document as a tree that remembers where each part is written.

mod json;
mod yaml;

use std::ops::Range;
use std::rc::Rc;

use crate::model::{Str, Value, limits};

pub use json::parse_json;
pub use yaml::parse_yaml;

/// The message never quotes the source, which may hold a secret.
#[derive(Debug)]
pub struct OutlineError {
    pub message: String,
    pub at: Range<usize>,
}

/// Clones share their content, as a YAML alias does.
#[derive(Clone, Debug)]
pub struct Node {
    pub at: Range<usize>,
    /// For a mapping, the range of the key that it is written under. Otherwise the same as `at`.
    pub head: Range<usize>,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// The value and its written form, since `5.70` may be meant as text.
    Scalar(Value, Str),
    List(Rc<[Node]>),
    /// In source order. Of entries with one key, the last counts.
    Mapping(Rc<[Entry]>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Str,
    pub key_at: Range<usize>,
    pub value: Node,
}

/// Text that starts with `{` is tried as JSON first, and then as YAML unless the name ends in `.json`.
pub fn parse(name: &str, text: &str) -> Result<Node, OutlineError> {
    match text.trim_start().starts_with('{').then(|| parse_json(text)) {
        Some(parsed) if parsed.is_ok() || name.ends_with(".json") => parsed,
        _ => parse_yaml(text),
    }
}

impl Entry {
    fn new(key: Str, key_at: Range<usize>, mut value: Node) -> Self {
        if value.is_mapping() && value.at.start >= key_at.end {
            value.head = key_at.clone();
        }
        Self { key, key_at, value }
    }

    /// From the key to the end of the value. An alias's value is elsewhere.
    pub fn at(&self) -> Range<usize> {
        self.key_at.start..self.value.at.end.max(self.key_at.end)
    }
}

impl Node {
    fn new(at: Range<usize>, content: Content) -> Self {
        Self { head: at.clone(), at, content }
    }

    pub fn is_mapping(&self) -> bool {
        matches!(self.content, Content::Mapping(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.content, Content::Scalar(value, _) if value.is_null())
    }

    /// The written form of any scalar but null.
    pub fn text(&self) -> Option<&Str> {
        match &self.content {
            Content::Scalar(value, text) if !value.is_null() => Some(text),
            _ => None,
        }
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Node] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    /// Empty unless it is a mapping.
    pub fn entries(&self) -> &[Entry] {
        if let Content::Mapping(entries) = &self.content { entries } else { &[] }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().rfind(|entry| &*entry.key == key)
    }

    /// A null counts as absent.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.value).filter(|value| !value.is_null())
    }
}

fn check_depth(depth: usize, at: &Range<usize>) -> Result<(), OutlineError> {
    if depth > limits::VALUE_DEPTH.into() {
        let message = format!("this is nested more than {} deep, which is the limit", limits::VALUE_DEPTH);
        return Err(OutlineError { message, at: at.clone() });
    }
    Ok(())
}
