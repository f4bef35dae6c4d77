//! Finds the resource that a message is about.

use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::answer::Message;
use crate::model::{Mode, Stack, Str};
use crate::policy::position::StackPosition;

#[derive(Clone)]
pub(crate) struct Subject {
    /// An instance's, or a block's if the message does not say which of its instances it means.
    pub address: Str,
    /// Of that instance in the stack, or of the block's first.
    pub position: StackPosition,
}

pub(crate) struct Mentions<'a> {
    stack: &'a Stack,
    /// Built for the first message.
    index: OnceLock<Option<(AhoCorasick, Vec<Subject>)>>,
}

impl<'a> Mentions<'a> {
    pub(crate) fn new(stack: &'a Stack) -> Self {
        Self { stack, index: OnceLock::new() }
    }

    /// The resource that the result names, or else the first that its text mentions.
    pub(crate) fn subject(&self, message: &Message) -> Option<Subject> {
        let (finder, subjects) = self.index.get_or_init(|| index(self.stack)).as_ref()?;
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut texts = message.names.iter().chain([&message.text]);
        let found = texts.find_map(|text| {
            finder.find_iter(text).find(|found| {
                !text[..found.start()].ends_with(|c| is_word(c) || c == '.')
                    && !text[found.end()..].starts_with(|c| is_word(c) || c == '-')
            })
        })?;
        subjects.get(found.pattern().as_usize()).cloned()
    }
}

/// Each instance's address, also as `%q` spells it; each block's; and `TYPE.NAME` where only one block has it.
fn index(stack: &Stack) -> Option<(AhoCorasick, Vec<Subject>)> {
    let mut spellings: FxHashMap<Str, Subject> = FxHashMap::default();
    let mut blocks: FxHashMap<Str, Subject> = FxHashMap::default();
    for (position, resource) in StackPosition::all(stack) {
        let mode = resource.address.mode;
        let address = resource.address.text();
        if !matches!(mode, Mode::Managed | Mode::Data) || spellings.contains_key(address) {
            continue;
        }
        let subject = Subject { address: address.clone(), position };
        if address.contains('"') {
            spellings.insert(address.replace('\\', "\\\\").replace('"', "\\\"").into(), subject.clone());
        }
        spellings.insert(address.clone(), subject.clone());
        let block = Str::from(resource.address.block());
        blocks.entry(block.clone()).and_modify(|first| first.address = block).or_insert(subject);
    }
    let mut short_names = FxHashMap::default();
    let mut ambiguous = FxHashSet::default();
    for subject in blocks.values() {
        let short = Str::from(stack.resources[subject.position.0].address.own_segment().block);
        if short_names.insert(short.clone(), subject.clone()).is_some() {
            ambiguous.insert(short);
        }
    }
    short_names.retain(|short, _| !ambiguous.contains(short));
    for (spelling, subject) in blocks.into_iter().chain(short_names) {
        spellings.entry(spelling).or_insert(subject);
    }
    let (spellings, subjects): (Vec<Str>, Vec<Subject>) = spellings.into_iter().unzip();
    let mut builder = AhoCorasick::builder();
    builder.match_kind(MatchKind::LeftmostLongest).kind(Some(AhoCorasickKind::NoncontiguousNFA));
    Some((builder.build(spellings.iter().map(|spelling| spelling.as_bytes())).ok()?, subjects))
}
