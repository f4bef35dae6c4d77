//! Patterns of IAM actions, in which `*` is any text and `?` any one character.

use regorus::Value as Rego;

use super::guards::decided;
use crate::model::wildcard;
use crate::rego::unknown::access::members;

/// True or undefined, as the library's `matches_action` is. A known pattern that fits leaves the unknown ones unread.
pub(super) fn matches(patterns: &Rego, action: &Rego) -> Rego {
    let covers = |pattern: &Rego| match (pattern, action) {
        (Rego::String(pattern), Rego::String(action)) => wildcard::covers(pattern, action),
        _ => false,
    };
    decided(members(patterns).any(covers).then_some(true), &[patterns.clone(), action.clone()])
}
