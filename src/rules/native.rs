//! The rules that are written in Rust, and which of them a run has selected.

use std::sync::Arc;

use super::Options;
use super::selection::Selection;
use crate::input::unsupported;
use crate::model::{RuleInfo, wildcard};
use crate::policy::{Candidate, unread_module_rule};
use crate::rfs::package_check;
use crate::{drift, inventory, plan};

/// The part of the program that reports a native rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Drift,
    Inventory,
    /// What a plan itself would destroy or remove.
    Plan,
    UnreadModule,
    /// Whether RFS will accept a package.
    Package,
}

pub(super) struct NativeRule {
    pub(super) info: Arc<RuleInfo>,
    pub(super) family: Family,
    pub(super) runs: bool,
    /// The flags ask for it, as opposed to merely leaving it on.
    pub(super) is_requested: bool,
}

/// Call it after the Rego rules have been selected.
pub(super) fn select(options: &Options, selection: &mut Selection<'_>) -> Vec<NativeRule> {
    let is_requested = |id: &str| match options.only.as_slice() {
        [] => !options.rego.no_builtin,
        patterns => patterns.iter().any(|pattern| wildcard::matches(pattern, id)),
    };
    let mut rules = Vec::new();
    for rule in package_check::RULES {
        let runs = selection.selects(&Candidate::bare(rule.id));
        let is_requested = is_requested(rule.id);
        rules.push(NativeRule { info: rule.info(), family: Family::Package, runs, is_requested });
    }

    // The rest keep a run from passing over drift, a loss or an unread module. A pattern that was written for
    // other rules, as in `--only 'aws-*'` or `--skip '*'`, must not turn them off.
    selection.drop_matched();
    let safeguards = [
        (Family::Drift, drift::rules::all().map(Arc::clone).to_vec()),
        (Family::Inventory, vec![inventory::rule()]),
        (Family::Plan, plan::rules::all().map(Arc::clone).to_vec()),
        (Family::UnreadModule, vec![unread_module_rule(), unsupported::rule()]),
    ];
    for (family, members) in safeguards {
        let chosen: Vec<bool> = members.iter().map(|info| selection.only_names(&info.id)).collect();
        let is_narrowed = chosen.contains(&true);
        for (info, is_chosen) in members.into_iter().zip(chosen) {
            let is_skipped = selection.skip_names(&info.id);
            let runs = (is_chosen || !is_narrowed) && !is_skipped && !selection.is_off(&info.id);
            rules.push(NativeRule { is_requested: is_requested(&info.id), info, family, runs });
        }
    }
    rules
}
