//! What a rule reads of a resource, and its answers so far. Most resources of a type look alike to any one rule.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use regorus::Value as Rego;
use rustc_hash::FxHashSet;

use super::engine::Program;
use super::host::HoleId;
use super::outcome::Objection;

/// Past this many, a rule's inputs are too varied for remembering them to pay.
const MOST_ANSWERS: usize = 2048;
/// Larger inputs, in values, take as long to compare as to judge.
const LARGEST_REMEMBERED: usize = 400;

pub type Answer = Arc<Vec<Objection>>;

pub struct Reading {
    /// Every field name and string in the rule and the helpers that it reaches.
    words: FxHashSet<Box<str>>,
    /// Built-in rules spell out each top-level attribute they read, and use no clock. Other rules may do anything.
    is_exact: bool,
    answers: RwLock<BTreeMap<Rego, Answer>>,
}

impl Reading {
    pub fn new(program: &Program<'_>, is_exact: bool) -> Self {
        let mut words = FxHashSet::default();
        for (_, item) in program.items() {
            for (at, _) in item.text.match_indices(['.', '"']) {
                let rest = &item.text[at + 1..];
                let word = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(rest);
                if !words.contains(word) {
                    words.insert(word.into());
                }
            }
        }
        Self { words, is_exact, answers: RwLock::default() }
    }

    /// For a rule that is shown its whole input.
    pub fn everything() -> Self {
        Self {
            words: ["literals", "texts"].map(Box::from).into_iter().collect(),
            is_exact: false,
            answers: RwLock::default(),
        }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// Whether the rule might read an attribute or key of this name.
    pub fn may_read(&self, name: &str) -> bool {
        !self.is_exact || self.mentions(name)
    }

    /// The remembered answer for an input, or else that of `judge`, which is remembered.
    pub fn answer<E>(&self, input: Rego, judge: impl FnOnce(Rego) -> Result<Answer, E>) -> Result<Answer, E> {
        if !self.is_exact || room_left(&input, LARGEST_REMEMBERED).is_none() {
            return judge(input);
        }
        if let Some(answer) = self.answers.read().unwrap_or_else(PoisonError::into_inner).get(&input) {
            return Ok(answer.clone());
        }
        let answer = judge(input.clone())?;
        let mut answers = self.answers.write().unwrap_or_else(PoisonError::into_inner);
        if answers.len() < MOST_ANSWERS {
            answers.insert(input, answer.clone());
        }
        Ok(answer)
    }
}

/// `None` if the value is larger than `room`, or holds an unknown, whose marker means nothing in another stack.
fn room_left(value: &Rego, room: usize) -> Option<usize> {
    let room = room.checked_sub(1)?;
    match value {
        _ if HoleId::of(value).is_some() => None,
        Rego::Array(items) => items.iter().try_fold(room, |room, item| room_left(item, room)),
        Rego::Object(entries) => entries.values().try_fold(room, |room, item| room_left(item, room)),
        _ => Some(room),
    }
}
