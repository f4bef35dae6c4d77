//! The addresses that a resource had before, by `moved` blocks and by a plan's word.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{AnyAddress, Finding, Stack, Str};

/// Far more than any real chain, which keeps a circle of moves short.
const MAX_FORMER_ADDRESSES: usize = 256;

/// Fills in `moved_from`.
pub fn trace_moves(stack: &Stack, findings: &mut [Finding]) {
    let moved =
        stack.resources.iter().filter_map(|it| Some((it.address.text(), it.previous_address.as_ref()?)));
    let planned: FxHashMap<&Str, &Str> = moved.collect();
    if planned.is_empty() && stack.annotations.values().all(|annotations| annotations.moves.is_empty()) {
        return;
    }
    let existing = stack.resources.iter().filter(|resource| resource.view(stack.main_view()).is_some());
    let existing: FxHashSet<&Str> = existing.map(|resource| resource.address.text()).collect();
    let mut traced: FxHashMap<Str, Vec<Str>> = FxHashMap::default();
    for finding in findings {
        let trace = || {
            let mut all = chain(stack, &finding.subject, planned.get(&finding.address).copied());
            // What is still there has not moved, so its findings are its own.
            all.retain(|former| !existing.contains(former) && *former != finding.address);
            all
        };
        finding.moved_from = traced.entry(finding.address.clone()).or_insert_with(trace).clone();
    }
}

/// The address, and then those before it, the latest first.
fn chain(stack: &Stack, address: &AnyAddress, previous: Option<&Str>) -> Vec<Str> {
    let mut all = vec![address.clone()];
    all.extend(previous.map(|text| AnyAddress::parse(text)));
    let mut seen: FxHashSet<String> = all.iter().map(AnyAddress::to_string).collect();
    let mut done = 0;
    while let Some(next) = all.get(done).filter(|_| all.len() < MAX_FORMER_ADDRESSES) {
        let before = one_move_before(stack, next).into_iter().filter(|former| seen.insert(former.clone()));
        all.extend(before.map(|former| AnyAddress::parse(&former)));
        done += 1;
    }
    all.iter().map(AnyAddress::text).collect()
}

/// A `moved` block names a part of an address: from a step in its own module to that or any later step, with or
/// without the last key.
fn one_move_before(stack: &Stack, address: &AnyAddress) -> Vec<String> {
    let text = address.as_str();
    let segments = address.segments();
    let mut before = Vec::new();
    for (at, first) in segments.iter().enumerate() {
        let Some(annotations) = stack.annotations.get(first.module) else { continue };
        for last in &segments[at..] {
            for end in [last.key_start, last.end] {
                // A move with a key at either end is of one instance. One without is of all, and keeps their keys.
                let keeps_key = end < last.end;
                let fits = |from: &&String| !(keeps_key && from.ends_with(']'));
                let origins =
                    annotations.moves.get(&text[first.start..end]).into_iter().flatten().filter(fits);
                before.extend(origins.map(|from| [&text[..first.start], from, &text[end..]].concat()));
            }
        }
    }
    before
}
