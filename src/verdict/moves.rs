//! The addresses that a resource had before, by `moved` blocks and by a plan's word.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Address, Finding, Stack, Str};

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
            let mut all = chain(stack, &finding.address, planned.get(&finding.address).copied());
            // What is still there has not moved, so its findings are its own.
            all.retain(|former| !existing.contains(former) && *former != finding.address);
            all
        };
        finding.moved_from = traced.entry(finding.address.clone()).or_insert_with(trace).clone();
    }
}

/// The address, and then those before it, the latest first.
fn chain(stack: &Stack, address: &Str, previous: Option<&Str>) -> Vec<Str> {
    let mut all: Vec<Str> = [address].into_iter().chain(previous).cloned().collect();
    let (mut seen, mut done): (FxHashSet<Str>, _) = (all.iter().cloned().collect(), 0);
    while let Some(next) = all.get(done).filter(|_| all.len() < MAX_FORMER_ADDRESSES) {
        let before = one_move_before(stack, next);
        all.extend(before.into_iter().map(Str::from).filter(|former| seen.insert(former.clone())));
        done += 1;
    }
    all
}

fn one_move_before(stack: &Stack, address: &str) -> Vec<String> {
    let levels = Address::levels(address);
    // Where each block's name starts, where it ends and where its key ends.
    let bounds: Vec<[usize; 3]> = (levels.iter())
        .scan(0, |start, (_, block, key)| {
            let bounds = [*start, *start + block.len(), *start + block.len() + key.len()];
            *start = bounds[2] + 1;
            Some(bounds)
        })
        .collect();
    let mut before = Vec::new();
    for (at, (module, ..)) in levels.iter().enumerate() {
        let Some(annotations) = stack.annotations.get(module) else { continue };
        let start = bounds[at][0];
        for end in bounds[at..].iter().flat_map(|[_, name, key]| [*name, *key]) {
            let (to, rest) = (&address[start..end], &address[end..]);
            // A move with a key at either end is of one instance. One without is of all, and keeps their keys.
            let fits = |from: &&String| !(rest.starts_with('[') && from.ends_with(']'));
            let origins = annotations.moves.get(to).into_iter().flatten().filter(fits);
            before.extend(origins.map(|from| format!("{}{from}{rest}", &address[..start])));
        }
    }
    before
}
