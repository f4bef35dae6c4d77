//! Functions that take a regular expression.

use std::rc::Rc;

use regex::Captures;

use super::call::{Call, CallResult, check_weight, invalid};
use super::placeholder;
use super::text::{Text, string};
use crate::model::pattern::{Pattern, PatternError};
use crate::model::{Field, Kind, Type, Value, limits};
use crate::template::error::Error;

/// Whether an expression in Go's syntax matches any part of the text.
pub fn is_match(pattern: &str, text: &str) -> Result<bool, Error> {
    Ok(compiled(pattern)?.regex.is_match(text))
}

fn compiled(source: &str) -> Result<Rc<Pattern>, Error> {
    Pattern::cached(source).map_err(|refusal| match refusal {
        PatternError::NotValid => Error::invalid("the regular expression is not valid"),
        PatternError::TooLarge => Error::Refused("the regular expression is too large".into()),
    })
}

/// The type of one match.
fn result_type(pattern: &Pattern) -> Result<Type, Error> {
    match pattern.names.iter().filter(|name| name.is_empty()).count() {
        _ if pattern.names.is_empty() => Ok(Type::String),
        0 => {
            let mut names: Vec<&str> = pattern.names.iter().map(String::as_str).collect();
            names.sort_unstable();
            names.dedup();
            Ok(Type::object(names.into_iter().map(|name| Field::required(name.into(), Type::String))))
        }
        unnamed if unnamed == pattern.names.len() => Ok(Type::Tuple(vec![Type::String; unnamed].into())),
        _ => invalid("named and unnamed groups cannot be mixed"),
    }
}

fn result(pattern: &Pattern, captures: &Captures<'_>) -> Value {
    let groups = captures.iter().skip(1);
    let groups =
        groups.map(|group| group.map_or(Kind::Null(Type::String).into(), |group| string(group.as_str())));
    match pattern.names.first() {
        None => string(captures.get_match().as_str()),
        Some(name) if name.is_empty() => Value::tuple(groups.collect()),
        Some(_) => Value::object(pattern.names.iter().map(|name| name.as_str().into()).zip(groups).collect()),
    }
}

pub(super) fn regex(call: &Call<'_>) -> CallResult {
    let pattern = compiled(call.text(0))?;
    let ty = result_type(&pattern)?;
    let Some(subject) = call.arguments[1].as_str() else { return Ok(call.unknown_of(ty)) };
    let Some(captures) = pattern.regex.captures(subject) else {
        return invalid("the pattern does not match");
    };
    check_weight(weight(&captures))?;
    Ok(result(&pattern, &captures))
}

pub(super) fn regexall(call: &Call<'_>) -> CallResult {
    let pattern = compiled(call.text(0))?;
    let ty = result_type(&pattern)?;
    let Some(subject) = call.arguments[1].as_str() else { return Ok(call.unknown_of(Type::list(ty))) };
    let mut matches = Vec::new();
    let mut total = 0;
    for captures in pattern.regex.captures_iter(subject) {
        total += weight(&captures);
        check_weight(total)?;
        matches.push(result(&pattern, &captures));
    }
    Ok(Value::list(ty, matches))
}

fn weight(captures: &Captures<'_>) -> u64 {
    captures.iter().map(|group| limits::ELEMENT_WEIGHT + group.map_or(0, |group| group.len() as u64)).sum()
}

pub(super) fn replace(call: &Call<'_>) -> CallResult {
    if !call.is_wholly_known() {
        return placeholder::replace(call);
    }
    let subject = call.text(0);
    let wanted = call.text(1);
    let replacement = call.text(2);
    let mut text = Text::default();
    let mut copied = 0;
    if let Some(source) = wanted.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) {
        let pattern = compiled(source)?;
        for captures in pattern.regex.captures_iter(subject) {
            let found = captures.get_match();
            text.push(&subject[copied..found.start()])?;
            pattern.expand(replacement, &captures, |part| text.push(part))?;
            copied = found.end();
        }
    } else {
        for (start, found) in subject.match_indices(wanted) {
            text.push(&subject[copied..start])?;
            text.push(replacement)?;
            copied = start + found.len();
        }
    }
    text.push(&subject[copied..])?;
    Ok(text.finish())
}
