//! The built-in functions.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::evaluator::{Evaluator, Section};
use crate::model::convert::convert;
use crate::model::{Cause, Encoding, Kind, Marks, Refinement, Span, Str, Type, Unknown, Value, limits};
use crate::template::error::Error;
use crate::template::outline::Node;

type CallResult<T = Value> = Result<T, Error>;

/// A mapping whose one key names a function.
pub(crate) struct Call<'n> {
    pub name: &'n str,
    pub argument: &'n Node,
    pub at: Range<usize>,
}

impl<'n> Call<'n> {
    /// A misspelt `get_` or `cond_` name counts as a call too. If it were read as data, it would pass every rule.
    pub(crate) fn of(node: &'n Node) -> Option<Self> {
        let [entry] = node.entries() else { return None };
        let name = &*entry.key;
        let is_function = matches!(name, "concat" | "split" | "select" | "base64_encode")
            || name.starts_with("get_")
            || name.starts_with("cond_");
        is_function.then(|| Self { name, argument: &entry.value, at: entry.at() })
    }

    fn arguments<const N: usize>(&self) -> CallResult<&'n [Node; N]> {
        self.argument.items().try_into().map_err(|_| self.invalid(&format!("takes a list of {N} arguments")))
    }

    /// The single argument, which may be written alone or in a list.
    fn only_argument(&self) -> &'n Node {
        if let [only] = self.argument.items() { only } else { self.argument }
    }

    fn many_arguments(&self) -> CallResult<&'n [Node]> {
        Some(self.argument.items())
            .filter(|items| !items.is_empty())
            .ok_or_else(|| self.invalid("takes a list"))
    }

    fn invalid(&self, reason: &str) -> Error {
        Error::invalid(format!("`{}` {reason}", self.name))
    }
}

/// An unknown that keeps the sensitive marks of its sources.
fn unknown(ty: Type, sources: &[&Value]) -> Value {
    let marks = sources.iter().fold(Marks::NONE, |marks, source| marks | source.deep_marks());
    Value::from(Unknown::derived(ty, sources.iter().copied())).marked(marks)
}

/// AOS does not document how it compares different types, so scalars are equal if their texts are.
pub(crate) fn are_equal(a: &Value, b: &Value) -> Option<bool> {
    let as_text = |value: &Value| convert(value, &Type::String).unwrap_or_else(|_| value.clone());
    as_text(a).equals(&as_text(b))
}

impl Evaluator<'_> {
    pub(crate) fn call(&mut self, call: &Call<'_>, property: &str) -> CallResult {
        match call.name {
            "get_input" => {
                let name = self.name(call, call.only_argument())?;
                self.pseudo_parameter(&name).map_or_else(|| self.named(Section::Inputs, &name), Ok)
            }
            "get_attribute" => match call.many_arguments()? {
                [node, steps @ ..] if !steps.is_empty() => {
                    let steps: Vec<Str> =
                        steps.iter().map(|step| self.name(call, step)).collect::<CallResult<_>>()?;
                    self.attribute(call, node, &steps.join("."))
                }
                _ => Err(call.invalid("takes a node and an attribute")),
            },
            "get_reference" => {
                let wants_name = property.to_ascii_lowercase().trim_end_matches('s').ends_with("name");
                self.attribute(call, call.only_argument(), if wants_name { "refName" } else { "refID" })
            }
            "get_in_map" => self.get_in_map(call),
            "get_list_length" => self.get_list_length(call),
            "concat" => self.concat(call, property),
            "split" => self.split(call),
            "select" => self.select(call, property),
            "base64_encode" => self.base64_encode(call),
            "cond_eq" => {
                let [a, b] = call.arguments()?.each_ref().map(|operand| self.value(operand, ""));
                Ok(are_equal(&a, &b).map_or_else(|| unknown(Type::Bool, &[&a, &b]), Value::from))
            }
            "cond_not" => {
                let operand = self.condition(call.only_argument());
                Ok(operand
                    .as_bool()
                    .map_or_else(|| unknown(Type::Bool, &[&operand]), |holds| (!holds).into()))
            }
            "cond_or" => self.junction(call, true),
            "cond_and" => self.junction(call, false),
            "cond_if" => self.cond_if(call, property),
            _ => Err(call.invalid("is not a function of AOS")),
        }
    }

    /// A condition's name or an expression, as a boolean or an unknown.
    pub(crate) fn condition(&mut self, node: &Node) -> Value {
        let value = match node.text() {
            Some(name) if self.declaration(Section::Conditions, name).is_ok() => {
                self.named(Section::Conditions, name)
            }
            name => {
                let flag = convert(&self.value(node, ""), &Type::Bool).ok().filter(|flag| !flag.is_null());
                match (flag, name) {
                    (Some(flag), _) => Ok(flag),
                    (None, Some(name)) => self.named(Section::Conditions, name),
                    (None, None) => Err(Error::invalid("a condition must be true or false")),
                }
            }
        };
        self.recover(value, &node.at)
    }

    fn text(&mut self, call: &Call<'_>, node: &Node, property: &str) -> CallResult {
        let text = convert(&self.rendered(node, property), &Type::String).ok().filter(|text| !text.is_null());
        text.ok_or_else(|| call.invalid("needs text here, not a list, a mapping or null"))
    }

    /// Evaluates an argument that names something. The name may be shown in a message.
    fn name(&mut self, call: &Call<'_>, node: &Node) -> CallResult<Str> {
        let name = self.text(call, node, "")?;
        name.as_str()
            .filter(|_| name.marks().is_empty())
            .map(Str::from)
            .ok_or_else(|| call.invalid("needs a name"))
    }

    /// The place to report for a result that is built only from text written in the template.
    fn origin_of(&self, call: &Call<'_>, operands: &[Value]) -> Option<Span> {
        let is_written = |operand: &Value| {
            operand.is_wholly_known() && operand.origin().is_some_and(|origin| origin.file == self.file)
        };
        operands.iter().all(is_written).then(|| self.span(&call.at))
    }

    fn attribute(&mut self, call: &Call<'_>, node: &Node, attribute: &str) -> CallResult {
        let name = self.name(call, node)?;
        self.declaration(Section::Nodes, &name)?;
        let resource =
            self.addresses.get(&name).cloned().ok_or_else(|| call.invalid("names a node with no type"))?;
        Ok(Unknown::new(Type::Any, Cause::Attribute { resource, attribute: attribute.into() }).into())
    }

    fn get_in_map(&mut self, call: &Call<'_>) -> CallResult {
        let [table, key, field] = call.arguments()?;
        let name = self.name(call, table)?;
        let key = self.text(call, key, "")?;
        let field = self.text(call, field, "")?;
        let table = self.named(Section::Mappings, &name)?;
        let Some(field) = field.as_str().filter(|_| !table.is_unknown()) else {
            return Ok(unknown(Type::Any, &[&table, &key, &field]));
        };
        if let Some(key) = key.as_str() {
            let found = table.get(key).and_then(|row| row.get(field)).cloned();
            return found.ok_or_else(|| call.invalid(&format!("finds no such entry in `{name}`")));
        }
        // A key with no row would fail the deploy. So if all rows agree, the result is known even though the
        // key is not.
        self.spend(table.weight())?;
        let mut choices = table.children().filter_map(|row| row.get(field));
        let first =
            choices.next().ok_or_else(|| call.invalid(&format!("finds no such field in `{name}`")))?;
        Ok(if choices.all(|other| other == first) { first.clone() } else { unknown(Type::Any, &[&key]) })
    }

    fn list(&mut self, call: &Call<'_>, node: &Node, property: &str) -> CallResult {
        let list = self.value(node, property);
        if list.as_items().is_some() || list.is_unknown() {
            Ok(list)
        } else {
            Err(call.invalid("needs a list"))
        }
    }

    fn get_list_length(&mut self, call: &Call<'_>) -> CallResult {
        let list = self.list(call, call.argument, "")?;
        Ok(list.as_items().map_or_else(|| unknown(Type::Number, &[&list]), |items| items.len().into()))
    }

    fn concat(&mut self, call: &Call<'_>, property: &str) -> CallResult {
        let pieces = call.many_arguments()?.iter().map(|piece| self.text(call, piece, property));
        let pieces: Vec<Value> = pieces.collect::<CallResult<_>>()?;
        Ok(Value::concatenate(&pieces).with_origin(self.origin_of(call, &pieces)))
    }

    fn split(&mut self, call: &Call<'_>) -> CallResult {
        let [delimiter, whole] = call.arguments()?;
        let delimiter = self.text(call, delimiter, "")?;
        let whole = self.text(call, whole, "")?;
        let (Some(between), Some(text)) = (delimiter.as_str(), whole.as_str()) else {
            return Ok(unknown(Type::list(Type::String), &[&delimiter, &whole]));
        };
        if between.is_empty() {
            return Err(call.invalid("needs a delimiter that is not empty"));
        }
        self.spend(text.matches(between).count() as u64 * limits::ELEMENT_WEIGHT * 2)?;
        Ok(Value::tuple(text.split(between).map(|part| whole.with_content(part.into())).collect()))
    }

    fn select(&mut self, call: &Call<'_>, property: &str) -> CallResult {
        let [index, list] = call.arguments()?;
        let index = convert(&self.value(index, ""), &Type::Number);
        let list = self.list(call, list, property)?;
        let index = index.map_err(|_| call.invalid("needs a number first"))?;
        match (index.kind(), list.as_unknown()) {
            (Kind::Number(_), Some(whole)) => Ok(Value::from(whole.part(Type::Any)).marked(list.marks())),
            (Kind::Unknown(_), _) => Ok(unknown(Type::Any, &[&index, &list])),
            _ => {
                let at = index.as_number().and_then(|at| usize::try_from(at.to_i64()?).ok());
                let item =
                    at.and_then(|at| list.items().get(at)).map(|item| item.clone().marked(list.marks()));
                item.ok_or_else(|| call.invalid("has an index that is out of range"))
            }
        }
    }

    fn base64_encode(&mut self, call: &Call<'_>) -> CallResult {
        let plain = self.text(call, call.only_argument(), "")?;
        let encoded: Value = match plain.as_str() {
            Some(text) => STANDARD.encode(text).into(),
            None => {
                let refinement = Refinement::Encoded(Encoding::Base64, plain.clone());
                Unknown::derived(Type::String, [&plain]).not_null().with_refinement(refinement).into()
            }
        };
        Ok(encoded.marked(plain.marks()).with_origin(self.origin_of(call, &[plain])))
    }

    /// `cond_and` or `cond_or`. One operand that equals `decisive` decides the result, even if others are unknown.
    fn junction(&mut self, call: &Call<'_>, decisive: bool) -> CallResult {
        let operands: Vec<Value> =
            call.many_arguments()?.iter().map(|operand| self.condition(operand)).collect();
        Ok(if operands.iter().any(|operand| operand.as_bool() == Some(decisive)) {
            decisive.into()
        } else if operands.iter().any(Value::is_unknown) {
            unknown(Type::Bool, &operands.iter().collect::<Vec<_>>())
        } else {
            (!decisive).into()
        })
    }

    fn cond_if(&mut self, call: &Call<'_>, property: &str) -> CallResult {
        let [condition, then, otherwise] = call.arguments()?;
        let condition = self.condition(condition);
        if let Some(holds) = condition.as_bool() {
            return Ok(self.value(if holds { then } else { otherwise }, property));
        }
        let (then, otherwise) = (self.value(then, property), self.value(otherwise, property));
        Ok(match then.equals(&otherwise) {
            Some(true) => then.marked(otherwise.deep_marks()),
            _ => unknown(Type::Any, &[&condition, &then, &otherwise]),
        })
    }
}
