//! A test of a resource's values, as the tables write it.

use super::spelling;
use crate::model::{Cause, Kind, Type, Value};

/// `PATH` holds if the value is set, `PATH=A,B` if it is one of those, and `PATH!=A,B` if it is none of them.
/// A path is names joined by dots, and passes through lists of blocks.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub path: &'static str,
    test: Test,
}

#[derive(Clone, Copy, Debug)]
enum Test {
    IsSet,
    OneOf(&'static str),
    NoneOf(&'static str),
}

impl Condition {
    pub(super) fn parse(word: &'static str) -> Self {
        match (word.split_once("!="), word.split_once('=')) {
            (Some((path, choices)), _) => Self { path, test: Test::NoneOf(choices) },
            (_, Some((path, choices))) => Self { path, test: Test::OneOf(choices) },
            _ => Self { path: word, test: Test::IsSet },
        }
    }

    /// `None` if an unknown value decides it.
    pub fn holds(&self, values: &Value) -> Option<bool> {
        let found = found_at(values, self.path);
        let is_match = |value: &&Value| match self.test {
            Test::IsSet => {
                value.as_map().is_some() || is_reference(value) || (!value.is_blank() && !value.is_unknown())
            }
            Test::OneOf(choices) | Test::NoneOf(choices) => {
                choices.split(',').any(|choice| is_spelt(value, choice))
            }
        };
        let matches = found.iter().any(is_match);
        let is_decided = matches || !found.iter().any(|value| value.is_unknown() && !is_reference(value));
        is_decided.then_some(matches != matches!(self.test, Test::NoneOf(_)))
    }
}

/// The values at a dotted path, through any lists. An unknown stands for all that is inside it.
pub fn found_at<'a>(values: &'a Value, path: &str) -> Vec<&'a Value> {
    path.split('.').fold(vec![values], |found, name| {
        let inside = found.into_iter().filter_map(|it| if it.is_unknown() { Some(it) } else { it.get(name) });
        inside.flat_map(|it| it.as_items().unwrap_or(std::slice::from_ref(it))).collect()
    })
}

/// The id of an object that is yet to be made is not empty, and is none of the words that a table lists.
fn is_reference(value: &Value) -> bool {
    let is_id = |cause: &Cause| matches!(cause, Cause::Attribute { resource, attribute } if spelling(resource, attribute).is_some());
    value
        .as_unknown()
        .is_some_and(|it| it.ty == Type::String && !it.causes.is_empty() && it.causes.iter().all(is_id))
}

fn is_spelt(value: &Value, choice: &str) -> bool {
    match value.kind() {
        Kind::String(text) => text.eq_ignore_ascii_case(choice),
        Kind::Bool(flag) => flag.to_string() == choice,
        Kind::Number(number) => number.to_string() == choice,
        _ => false,
    }
}
