//! One part of a run that is spread over several machines.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::str::FromStr;

use super::Diagnostic;

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub index: u32,
    pub count: u32,
}

impl Part {
    /// Its share of `total` stacks. Shares are consecutive, so shards in order keep the order of a whole run.
    pub fn of(self, total: usize) -> Range<usize> {
        let bound = |index: u32| (total as u64 * u64::from(index)).div_ceil(self.count.into()) as usize;
        bound(self.index - 1)..bound(self.index)
    }
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        let part = numbers.map(|(index, count)| Self { index, count });
        part.filter(|part| (1..=part.count).contains(&part.index))
            .ok_or("write it as K/N with K from 1 to N, such as 2/5")
    }
}

impl std::fmt::Display for Part {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

#[derive(Debug)]
pub struct Shard {
    pub part: Part,
    /// A digest of the inputs and settings, which all shards of one run share.
    pub run: String,
    pub warnings_block: bool,
    pub waivers: WaiverUse,
}

/// Which waivers were used, by their locations. Whether one is unused is known only after all shards are merged.
#[derive(Debug, Default)]
pub struct WaiverUse {
    pub used: BTreeSet<String>,
    /// Those that could have been used and were not, each with its warning.
    pub idle: BTreeMap<String, Diagnostic>,
}

impl WaiverUse {
    pub fn absorb(&mut self, other: Self) {
        self.used.extend(other.used);
        self.idle.extend(other.idle);
    }

    pub fn into_warnings(self) -> impl Iterator<Item = Diagnostic> {
        let Self { used, idle } = self;
        idle.into_iter().filter(move |(place, _)| !used.contains(place)).map(|(_, warning)| warning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_cover_every_stack_once_and_differ_by_at_most_one() {
        for (total, count) in (0..20).flat_map(|total| (1..9).map(move |count| (total, count))) {
            let shares: Vec<_> = (1..=count).map(|index| Part { index, count }.of(total)).collect();
            assert!(shares.iter().cloned().flatten().eq(0..total));
            assert!(shares.iter().all(|share| share.len().abs_diff(shares[0].len()) <= 1));
        }
    }
}
