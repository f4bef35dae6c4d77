//! The configuration's waivers, indexed so that each finding is checked against only the few that could match.

use aho_corasick::AhoCorasick;
use rustc_hash::FxHashMap;

use crate::config::{Configured, Waiver};
use crate::model::wildcard;

/// What every address that a pattern matches has in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Clue<'a> {
    Is(&'a str),
    Holds(&'a str),
    Nothing,
}

/// A rule or stack is `None` where it is a pattern.
fn bucket(clue: Clue<'_>, rule: Option<&str>, stack: Option<&str>) -> u64 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, (clue, rule, stack))
}

pub(crate) struct Index {
    /// Indexes into the configuration's waivers. A hash collision is harmless: it only adds candidates to check.
    buckets: FxHashMap<u64, Vec<usize>>,
    pieces: Option<AhoCorasick>,
}

impl Index {
    pub(crate) fn new(all: &[Configured]) -> Self {
        fn pieces_of(it: &Configured) -> impl Iterator<Item = &str> {
            it.address.split('*').filter(|piece| !piece.is_empty() && it.address.contains('*'))
        }
        fn exact(text: &str) -> Option<&str> {
            Some(text).filter(|text| !text.contains('*'))
        }
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        all.iter().flat_map(pieces_of).for_each(|piece| *uses.entry(piece).or_default() += 1);
        let pieces = (!uses.is_empty()).then(|| AhoCorasick::new(uses.keys()).ok()).flatten();
        let mut buckets: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
        for (at, it) in all.iter().enumerate() {
            let rarest = pieces_of(it).min_by_key(|piece| uses.get(piece)).filter(|_| pieces.is_some());
            let clue = exact(&it.address).map(Clue::Is).or(rarest.map(Clue::Holds)).unwrap_or(Clue::Nothing);
            let key = bucket(clue, exact(&it.waiver.rule), it.stack.as_deref().and_then(exact));
            buckets.entry(key).or_default().push(at);
        }
        Self { buckets, pieces }
    }

    /// The waivers that match, in the order of the configuration.
    pub(crate) fn find<'a>(
        &self,
        all: &'a [Configured],
        rule: &str,
        stack: &str,
        address: &str,
    ) -> Vec<&'a Waiver> {
        let held = self.pieces.iter().flat_map(|pieces| pieces.find_overlapping_iter(address));
        let held = held.filter_map(|found| address.get(found.range())).map(Clue::Holds);
        let mut positions: Vec<usize> = Vec::new();
        for clue in held.chain([Clue::Is(address), Clue::Nothing]) {
            for (rule, stack) in
                [(Some(rule), Some(stack)), (Some(rule), None), (None, Some(stack)), (None, None)]
            {
                positions.extend(self.buckets.get(&bucket(clue, rule, stack)).into_iter().flatten());
            }
        }
        positions.sort_unstable();
        positions.dedup();
        let matches = |it: &&Configured| {
            wildcard::matches(&it.waiver.rule, rule)
                && wildcard::matches(&it.address, address)
                && it.stack.as_deref().is_none_or(|pattern| wildcard::matches(pattern, stack))
        };
        positions.into_iter().filter_map(|at| all.get(at)).filter(matches).map(|it| &it.waiver).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Location;

    #[test]
    fn the_index_finds_what_trying_every_waiver_finds() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut word = |letters: &[char]| -> String {
            (0..random.usize(0..4)).map(|_| random.choice(letters).unwrap()).collect()
        };
        let configured = |at| Configured {
            waiver: Waiver::new(word(&['a', '*']), String::new(), Location::line("".into(), at), at),
            address: word(&['a', 'b', '*']),
            stack: Some(word(&['a', '*'])).filter(|stack| !stack.is_empty()),
        };
        let all: Vec<Configured> = (0..300).map(configured).collect();
        let index = Index::new(&all);
        for _ in 0..300 {
            let rule = word(&['a']);
            let stack = word(&['a']);
            let address = word(&['a', 'b']);
            let expected = all.iter().filter(|it| {
                wildcard::matches(&it.waiver.rule, &rule)
                    && wildcard::matches(&it.address, &address)
                    && wildcard::matches(it.stack.as_deref().unwrap_or("*"), &stack)
            });
            let found = index.find(&all, &rule, &stack, &address);
            assert!(found.iter().map(|it| &it.key).eq(expected.map(|it| &it.waiver.key)));
        }
    }
}
