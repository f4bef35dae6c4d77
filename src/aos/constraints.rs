//! The constraints on an input's value.

use std::cmp::Ordering;

use super::evaluator::Evaluator;
use super::functions::are_equal;
use crate::model::convert::convert;
use crate::model::{Code, Type, Value};
use crate::template::functions::is_match;
use crate::template::outline::{Entry, Node};

impl Evaluator<'_> {
    /// Constraints are a mapping, or a list of mappings as in standard TOSCA.
    pub(crate) fn meets_constraints(&mut self, input: &Entry, value: &Value) -> bool {
        let Some(all) = input.value.get("constraints").filter(|_| value.is_wholly_known()) else {
            return true;
        };
        let name = &input.key;
        let mut is_met = true;
        for constraint in std::iter::once(all).chain(all.items()).flat_map(Node::entries) {
            let kind = &constraint.key;
            let bound = self.bound(&constraint.value, value);
            let spent = self.spend(value.weight()).map(|()| Value::null());
            self.recover(spent, &constraint.key_at);
            let (code, message) = match holds(kind, &bound, value) {
                _ if self.is_stopped => break,
                Some(true) => continue,
                Some(false) => {
                    is_met = false;
                    (
                        Code::InvalidVariableValue,
                        format!("the value of the input `{name}` breaks its constraint `{kind}`"),
                    )
                }
                None => (
                    Code::UncheckedConstraint,
                    format!("the constraint `{kind}` of the input `{name}` could not be checked"),
                ),
            };
            self.warn(code, message, &constraint.key_at);
        }
        is_met
    }

    /// A constraint's operand. Against text it keeps its written form, so `valid_values: [5.6, 8.0]` allows "8.0".
    fn bound(&mut self, node: &Node, value: &Value) -> Value {
        match value.as_str() {
            Some(_) if node.is_list() => {
                Value::tuple(node.items().iter().map(|item| self.rendered(item, "")).collect())
            }
            Some(_) => self.rendered(node, ""),
            None => self.value(node, ""),
        }
    }
}

/// `None` if the constraint is not one that we know, or makes no sense.
fn holds(kind: &str, bound: &Value, value: &Value) -> Option<bool> {
    let is_listed = || Some(bound.as_items()?.iter().any(|item| are_equal(item, value) == Some(true)));
    let text = || convert(value, &Type::String).ok()?.as_str().map(str::to_owned);
    let length =
        || Some(Value::from(value.as_items().map(<[_]>::len).or_else(|| Some(text()?.chars().count()))?));
    Some(match kind {
        "equal" => are_equal(bound, value)?,
        "valid_values" => is_listed()?,
        "invalid_values" => !is_listed()?,
        "regex" => is_match(bound.as_str()?, &text()?).ok()?,
        "in_range" => {
            let [least, most] = bound.items() else { return None };
            compare(value, least)?.is_ge() && compare(value, most)?.is_le()
        }
        "greater_than" => compare(value, bound)?.is_gt(),
        "greater_or_equal" => compare(value, bound)?.is_ge(),
        "less_than" => compare(value, bound)?.is_lt(),
        "less_or_equal" => compare(value, bound)?.is_le(),
        "min_length" => compare(&length()?, bound)?.is_ge(),
        "max_length" => compare(&length()?, bound)?.is_le(),
        _ => return None,
    })
}

fn compare(a: &Value, b: &Value) -> Option<Ordering> {
    let number = |value| convert(value, &Type::Number).ok()?.as_number().cloned();
    number(a)?.partial_cmp(&number(b)?)
}
