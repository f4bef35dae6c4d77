//! Functions that take a regular expression.

use std::cell::RefCell;
use std::rc::Rc;

use regex::{Captures, Regex};
use rustc_hash::FxHashMap;

use super::call::{Call, Outcome, check_weight, invalid};
use super::text::{Text, string, take_while};
use super::{placeholder, re2};
use crate::model::{Field, Kind, Type, Value, limits};
use crate::template::error::Error;

const MOST_CACHED: usize = 128;
const MOST_PATTERN_BYTES: usize = 1 << 20;

/// Whether an expression in Go's syntax matches any part of the text.
pub fn is_match(pattern: &str, text: &str) -> Result<bool, Error> {
    Ok(Pattern::cached(pattern)?.regex.is_match(text))
}

struct Pattern {
    regex: Regex,
    /// For each capture group, its name or nothing.
    names: Vec<String>,
}

impl Pattern {
    fn cached(source: &str) -> Result<Rc<Self>, Error> {
        thread_local!(static CACHE: RefCell<FxHashMap<String, Result<Rc<Pattern>, Error>>> = RefCell::default());
        CACHE.with_borrow_mut(|cache| {
            if let Some(known) = cache.get(source) {
                return known.clone();
            }
            if cache.len() == MOST_CACHED {
                cache.clear();
            }
            cache.entry(source.into()).or_insert(Self::compile(source).map(Rc::new)).clone()
        })
    }

    fn compile(source: &str) -> Result<Self, Error> {
        let too_large = || Error::Refused("the regular expression is too large".into());
        let not_valid = || Error::invalid("the regular expression is not valid");
        if source.len() > MOST_PATTERN_BYTES {
            return Err(too_large());
        }
        let translation = re2::translate(source).ok_or_else(not_valid)?;
        match Regex::new(&translation.pattern) {
            Ok(regex) => Ok(Self { regex, names: translation.names }),
            Err(regex::Error::Syntax(_)) => Err(not_valid()),
            Err(_) => Err(too_large()),
        }
    }

    /// The type of one match.
    fn result_type(&self) -> Result<Type, Error> {
        match self.names.iter().filter(|name| name.is_empty()).count() {
            _ if self.names.is_empty() => Ok(Type::String),
            0 => {
                let mut names: Vec<&str> = self.names.iter().map(String::as_str).collect();
                names.sort_unstable();
                names.dedup();
                Ok(Type::object(names.into_iter().map(|name| Field::required(name.into(), Type::String))))
            }
            unnamed if unnamed == self.names.len() => Ok(Type::Tuple(vec![Type::String; unnamed].into())),
            _ => invalid("named and unnamed groups cannot be mixed"),
        }
    }

    fn result(&self, captures: &Captures<'_>) -> Value {
        let groups = captures.iter().skip(1);
        let groups =
            groups.map(|group| group.map_or(Kind::Null(Type::String).into(), |group| string(group.as_str())));
        match self.names.first() {
            None => string(captures.get_match().as_str()),
            Some(name) if name.is_empty() => Value::tuple(groups.collect()),
            Some(_) => {
                Value::object(self.names.iter().map(|name| name.as_str().into()).zip(groups).collect())
            }
        }
    }

    /// Writes a replacement, in which `$1`, `$name` and `${name}` stand for groups and `$$` for a dollar.
    fn expand(&self, mut replacement: &str, captures: &Captures<'_>, text: &mut Text) -> Result<(), Error> {
        while let Some((literal, after)) = replacement.split_once('$') {
            text.push(literal)?;
            let mut rest = after.strip_prefix('{').unwrap_or(after);
            let name = take_while(&mut rest, |character| character.is_alphanumeric() || character == '_');
            let rest = if after.starts_with('{') { rest.strip_prefix('}') } else { Some(rest) };
            replacement = match rest.filter(|_| !name.is_empty()) {
                Some(rest) => text.push(self.group(name, captures)).map(|()| rest)?,
                None => text.push("$").map(|()| after.strip_prefix('$').unwrap_or(after))?,
            };
        }
        text.push(replacement)
    }

    fn group<'a>(&self, name: &str, captures: &Captures<'a>) -> &'a str {
        let group = match name.parse() {
            Ok(number) if name == "0" || !name.starts_with('0') => captures.get(number),
            _ => self
                .names
                .iter()
                .zip(1..)
                .find_map(|(own, number)| captures.get(number).filter(|_| own == name)),
        };
        group.map_or("", |group| group.as_str())
    }
}

pub(super) fn regex(call: &Call<'_>) -> Outcome {
    let pattern = Pattern::cached(call.text(0))?;
    let ty = pattern.result_type()?;
    let Some(subject) = call.arguments[1].as_str() else { return Ok(call.unknown_of(ty)) };
    let Some(captures) = pattern.regex.captures(subject) else {
        return invalid("the pattern does not match");
    };
    check_weight(weight(&captures))?;
    Ok(pattern.result(&captures))
}

pub(super) fn regexall(call: &Call<'_>) -> Outcome {
    let pattern = Pattern::cached(call.text(0))?;
    let ty = pattern.result_type()?;
    let Some(subject) = call.arguments[1].as_str() else { return Ok(call.unknown_of(Type::list(ty))) };
    let (mut matches, mut total) = (Vec::new(), 0);
    for captures in pattern.regex.captures_iter(subject) {
        total += weight(&captures);
        check_weight(total)?;
        matches.push(pattern.result(&captures));
    }
    Ok(Value::list(ty, matches))
}

fn weight(captures: &Captures<'_>) -> u64 {
    captures.iter().map(|group| limits::ELEMENT_WEIGHT + group.map_or(0, |group| group.len() as u64)).sum()
}

pub(super) fn replace(call: &Call<'_>) -> Outcome {
    if !call.is_wholly_known() {
        return placeholder::replace(call);
    }
    let (subject, wanted, replacement) = (call.text(0), call.text(1), call.text(2));
    let (mut text, mut copied) = (Text::default(), 0);
    if let Some(source) = wanted.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) {
        let pattern = Pattern::cached(source)?;
        for captures in pattern.regex.captures_iter(subject) {
            let found = captures.get_match();
            text.push(&subject[copied..found.start()])?;
            pattern.expand(replacement, &captures, &mut text)?;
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
