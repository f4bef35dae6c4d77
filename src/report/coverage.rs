//! What a verdict does not cover, in at most five sentences however many stacks there are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::Report;
use super::printable::counted;
use crate::model::{InventoryCounts, Job, StackCoverage, Str, listed};

pub(crate) fn sentences(report: &Report<'_>) -> Vec<String> {
    let stacks = &report.results.coverage;
    let all = [
        switched_off(stacks),
        unread(stacks),
        without_rules(stacks, report.job),
        unknown_counts(stacks),
        report.results.inventory.as_ref().map(inventory),
    ];
    all.into_iter().flatten().collect()
}

/// Each with the label that plain text gives it.
pub(crate) fn lines(report: &Report<'_>) -> Vec<String> {
    sentences(report).into_iter().map(|sentence| format!("coverage: {sentence}")).collect()
}

fn inventory(
    InventoryCounts { managed, unmanaged, undecided, noise, types, regions }: &InventoryCounts,
) -> String {
    let undecided = if *undecided > 0 { format!(", {undecided} undecided") } else { String::new() };
    let joined = |names: &BTreeSet<Str>| names.iter().map(|it| &**it).collect::<Vec<_>>().join(", ");
    let place = if regions.is_empty() { String::new() } else { format!(" in {}", joined(regions)) };
    let types = if types.is_empty() { "nothing".to_owned() } else { joined(types) };
    format!(
        "the inventory has {managed} managed, {unmanaged} unmanaged{undecided} and {noise} noise{place}. It lists {types}"
    )
}

fn most_first<T: Ord>(counts: BTreeMap<T, usize>) -> Vec<(T, usize)> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// A block that one environment leaves out and another deploys has been judged.
fn switched_off(stacks: &[StackCoverage]) -> Option<String> {
    let mut by_path: BTreeMap<&Str, Vec<&StackCoverage>> = BTreeMap::new();
    stacks.iter().for_each(|stack| by_path.entry(&stack.path).or_default().push(stack));
    let mut blocks = 0_usize;
    let mut off = Vec::new();
    let mut switches = BTreeMap::<_, usize>::new();
    for (path, environments) in &by_path {
        blocks = blocks.saturating_add(environments.iter().map(|stack| stack.blocks).max().unwrap_or(0));
        let mut lacking: FxHashMap<&Str, (usize, BTreeSet<&Str>)> = FxHashMap::default();
        for group in environments.iter().flat_map(|stack| &stack.switched_off) {
            for block in &group.blocks {
                let (count, variables) = lacking.entry(block).or_default();
                *count += 1;
                variables.extend(&group.variables);
            }
        }
        for (block, (_, variables)) in lacking.into_iter().filter(|(_, (it, _))| *it == environments.len()) {
            off.push(block);
            variables.into_iter().for_each(|variable| *switches.entry((*path, variable)).or_default() += 1);
        }
    }
    let which = match off.as_slice() {
        [] => return None,
        [block] => format!("{block} has no instance, so it was not judged"),
        _ => format!("{} of {blocks} resource blocks have no instance, so they were not judged", off.len()),
    };
    let switch = |((path, variable), _): ((&Str, &Str), usize)| match by_path.len() {
        1 => variable.to_string(),
        _ => format!("{variable} in {path}"),
    };
    Some(match listed(most_first(switches).into_iter().map(switch)) {
        names if names.is_empty() => which,
        names => format!("{which}; switched by {names}"),
    })
}

/// The sum of a count, and a phrase that names the stacks that have any.
fn total(stacks: &[StackCoverage], count: impl Fn(&StackCoverage) -> usize) -> Option<(usize, String)> {
    let some: Vec<&StackCoverage> = stacks.iter().filter(|stack| count(stack) > 0).collect();
    let place = match some.as_slice() {
        [] => return None,
        [_] if stacks.len() == 1 => String::new(),
        [only] => format!(" in {}", only.name),
        _ => format!(" in {} stacks", some.len()),
    };
    Some((some.into_iter().map(count).fold(0, usize::saturating_add), place))
}

fn unread(stacks: &[StackCoverage]) -> Option<String> {
    let (count, place) = total(stacks, |stack| stack.modules_unread)?;
    Some(format!("{}{place} {} not read", counted(count, "module"), if count == 1 { "was" } else { "were" }))
}

fn unknown_counts(stacks: &[StackCoverage]) -> Option<String> {
    let (count, place) = total(stacks, |stack| stack.unknown_counts)?;
    let blocks = counted(count, "block");
    Some(format!("the number of instances of {blocks}{place} is not known, so one was judged for all"))
}

fn without_rules(stacks: &[StackCoverage], job: Job) -> Option<String> {
    let mut types: BTreeMap<&Str, usize> = BTreeMap::new();
    for (name, count) in stacks.iter().flat_map(|stack| &stack.types_without_rules) {
        let sum = types.entry(name).or_default();
        *sum = sum.saturating_add(*count);
    }
    let resources = counted(types.values().copied().reduce(usize::saturating_add)?, "resource");
    Some(match job {
        // Atlantis would take a name such as `azurerm_mssql_failover_group` for a failure.
        Job::Gate => format!("no rule knows the type of {resources}"),
        _ => {
            let names = listed(most_first(types).into_iter().map(|(name, _)| name));
            format!("no rule knows the type of {resources}: {names}")
        }
    })
}
