//! The `regex` functions, with Go's syntax and meaning.

use std::rc::Rc;

use anyhow::{Result, bail};
use regorus::Value as Rego;

use crate::model::limits;
use crate::model::pattern::Pattern;

fn text(value: &Rego) -> Option<&str> {
    if let Rego::String(text) = value { Some(text) } else { None }
}

fn compiled(value: &Rego) -> Option<Rc<Pattern>> {
    Pattern::cached(text(value)?).ok()
}

/// A negative count means all.
fn most(count: &Rego) -> Option<usize> {
    Some(usize::try_from(count.as_i64().ok()?).unwrap_or(usize::MAX))
}

pub(crate) fn is_valid(arguments: &[Rego]) -> Option<Rego> {
    Some(compiled(&arguments[0]).is_some().into())
}

pub(crate) fn is_match(arguments: &[Rego]) -> Option<Rego> {
    Some(compiled(&arguments[0])?.regex.is_match(text(&arguments[1])?).into())
}

pub(crate) fn find(arguments: &[Rego]) -> Option<Rego> {
    let pattern = compiled(&arguments[0])?;
    let found = pattern.regex.find_iter(text(&arguments[1])?).take(most(&arguments[2])?);
    Some(found.map(|found| found.as_str().into()).collect::<Vec<Rego>>().into())
}

pub(crate) fn find_groups(arguments: &[Rego]) -> Option<Rego> {
    let pattern = compiled(&arguments[0])?;
    let groups = |captures: regex::Captures<'_>| {
        captures
            .iter()
            .map(|group| group.map_or("", |group| group.as_str()).into())
            .collect::<Vec<Rego>>()
            .into()
    };
    let found = pattern.regex.captures_iter(text(&arguments[1])?).take(most(&arguments[2])?);
    Some(found.map(groups).collect::<Vec<Rego>>().into())
}

/// An empty match at either end gives no empty piece.
pub(crate) fn split(arguments: &[Rego]) -> Option<Rego> {
    let pattern = compiled(&arguments[0])?;
    let subject = text(&arguments[1])?;
    let mut pieces = Vec::<Rego>::new();
    let mut start = 0;
    let mut last_match = 0;
    for found in pattern.regex.find_iter(subject) {
        if found.end() > 0 {
            pieces.push(subject[start..found.start()].into());
        }
        (start, last_match) = (found.end(), found.start());
    }
    if last_match < subject.len() || (subject.is_empty() && text(&arguments[0]) != Some("")) {
        pieces.push(subject[start..].into());
    }
    Some(pieces.into())
}

pub(crate) fn replace(arguments: &[Rego]) -> Result<Rego> {
    let (Some(subject), Some(pattern), Some(replacement)) =
        (text(&arguments[0]), compiled(&arguments[1]), text(&arguments[2]))
    else {
        return Ok(Rego::Undefined);
    };
    let mut result = String::new();
    let mut copied = 0;
    let mut push = |part: &str| {
        if (result.len() + part.len()) as u64 > limits::SOURCE_BYTES {
            bail!("regex.replace would give more than {} bytes, which is the limit", limits::SOURCE_BYTES);
        }
        result.push_str(part);
        Ok(())
    };
    for captures in pattern.regex.captures_iter(subject) {
        let found = captures.get_match();
        push(&subject[copied..found.start()])?;
        pattern.expand(replacement, &captures, &mut push)?;
        copied = found.end();
    }
    push(&subject[copied..])?;
    Ok(result.into())
}
