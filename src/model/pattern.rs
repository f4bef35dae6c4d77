//! Compiled regular expressions in Go's syntax, which both templates and rules use.

use std::cell::RefCell;
use std::rc::Rc;

use regex::{Captures, Regex};
use rustc_hash::FxHashMap;

use super::re2::{take_while, translate};

const MAX_CACHED: usize = 512;
const MAX_PATTERN_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum PatternError {
    NotValid,
    TooLarge,
}

pub struct Pattern {
    pub regex: Regex,
    /// For each capture group, its name or nothing.
    pub names: Vec<String>,
}

impl Pattern {
    pub fn cached(source: &str) -> Result<Rc<Self>, PatternError> {
        thread_local!(static CACHE: RefCell<FxHashMap<String, Result<Rc<Pattern>, PatternError>>> = RefCell::default());
        CACHE.with_borrow_mut(|cache| {
            if let Some(known) = cache.get(source) {
                return known.clone();
            }
            if cache.len() == MAX_CACHED {
                cache.clear();
            }
            cache.entry(source.into()).or_insert(Self::compile(source).map(Rc::new)).clone()
        })
    }

    fn compile(source: &str) -> Result<Self, PatternError> {
        if source.len() > MAX_PATTERN_BYTES {
            return Err(PatternError::TooLarge);
        }
        let translation = translate(source).ok_or(PatternError::NotValid)?;
        match Regex::new(&translation.pattern) {
            Ok(regex) => Ok(Self { regex, names: translation.names }),
            Err(regex::Error::Syntax(_)) => Err(PatternError::NotValid),
            Err(_) => Err(PatternError::TooLarge),
        }
    }

    /// Writes a replacement, in which `$1`, `$name` and `${name}` stand for groups and `$$` for a dollar.
    pub fn expand<E>(
        &self,
        mut replacement: &str,
        captures: &Captures<'_>,
        mut push: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        while let Some((literal, after)) = replacement.split_once('$') {
            push(literal)?;
            let mut rest = after.strip_prefix('{').unwrap_or(after);
            let name = take_while(&mut rest, |character| character.is_alphanumeric() || character == '_');
            let rest = if after.starts_with('{') { rest.strip_prefix('}') } else { Some(rest) };
            replacement = match rest.filter(|_| !name.is_empty()) {
                Some(rest) => push(self.group(name, captures)).map(|()| rest)?,
                None => push("$").map(|()| after.strip_prefix('$').unwrap_or(after))?,
            };
        }
        push(replacement)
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
