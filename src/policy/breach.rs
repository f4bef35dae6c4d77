//! The rules that drift breaks: those that pass on recorded values and fail on live ones.

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalogue::{Catalogue, Rule};
use super::judge::Bench;
use super::pattern::{kind_matches, kind_of};
use super::subjects::Subjects;
use crate::model::{Finding, Problem, Sources, Stack, Status, View};

pub struct Breach {
    /// On the live values, with only the keys that are new.
    pub finding: Finding,
    /// The positions in the stack of the drifted resources that the rule read.
    pub culprits: Vec<usize>,
}

/// `drifted` holds positions in the stack. A rule on an unchanged resource can break through a related one.
pub fn breaches(
    catalogue: &Catalogue,
    stack: &Stack,
    drifted: &FxHashSet<usize>,
    sources: &Sources,
) -> (Vec<Breach>, Vec<Problem>) {
    if drifted.is_empty() {
        return (Vec::new(), Vec::new());
    }
    let kinds: FxHashSet<String> = drifted.iter().map(|at| kind_of(&stack.resources[*at].address)).collect();
    let (live, recorded) = (Subjects::new(stack, View::Live), Subjects::new(stack, View::Recorded));
    let benches = [
        Bench::new(stack, View::Live, &live, sources),
        Bench::new(stack, View::Recorded, &recorded, sources),
    ];
    let culprits = |rule: &Rule, position: usize| -> Vec<usize> {
        if drifted.contains(&position) {
            return vec![position];
        }
        let mut types = rule.metadata.related.values().flat_map(|relation| relation.types.iter());
        if !types.any(|pattern| kinds.iter().any(|kind| kind_matches(pattern, kind))) {
            return Vec::new();
        }
        // What is gone is related only in the recorded view.
        let read = benches.iter().flat_map(|bench| {
            let all = &bench.inputs.subjects.all;
            let subject = all.binary_search_by_key(&position, |subject| subject.position).ok();
            subject
                .into_iter()
                .flat_map(|subject| bench.inputs.reach(subject, &rule.metadata.related, None))
                .map(|read| all[read].position)
        });
        read.filter(|read| drifted.contains(read)).collect()
    };
    let mut now = benches[0].judge(catalogue, &|rule, position| !culprits(rule, position).is_empty());
    now.judgements.retain(|judgement| {
        judgement.finding.status == Status::Fail && stack.resources[judgement.resource].recorded.is_some()
    });
    let failing: FxHashSet<_> = now
        .judgements
        .iter()
        .map(|judgement| (&*judgement.rule.metadata.info.id, judgement.resource))
        .collect();
    let before =
        benches[1].judge(catalogue, &|rule, position| failing.contains(&(&*rule.metadata.info.id, position)));
    let old_keys: FxHashMap<_, _> = (before.judgements.iter())
        .filter(|judgement| judgement.finding.status == Status::Fail)
        .map(|judgement| ((&*judgement.finding.rule.id, judgement.resource), &judgement.finding.keys))
        .collect();
    let breaches = now.judgements.into_iter().filter_map(|mut judgement| {
        if let Some(old) = old_keys.get(&(&*judgement.rule.metadata.info.id, judgement.resource)) {
            judgement.finding.keys.retain(|key| !old.contains(key));
            judgement.finding.keys.first()?;
        }
        Some(Breach { culprits: culprits(judgement.rule, judgement.resource), finding: judgement.finding })
    });
    (breaches.collect(), [now.problems, before.problems].concat())
}
