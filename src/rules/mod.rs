//! The one list of every rule, native or Rego, and which of them run.

mod controls;
mod listing;
mod native;
mod selection;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

pub use listing::RuleListing;
pub use native::Family;

use self::native::NativeRule;
use self::selection::Selection;
use crate::fs::FileSystem;
use crate::model::suggest::suggestion;
use crate::model::{Control, Diagnostic, Job, Stage, Str, wildcard};
use crate::policy::{self, Catalogue, Tier};

#[derive(Debug, Default)]
pub struct Options {
    pub rego: policy::Options,
    /// Patterns of rule ids or benchmarks. With none, every rule runs.
    pub only: Vec<String>,
    pub skip: Vec<String>,
    pub tier: Tier,
    /// Ids, controls and benchmarks that the configuration turns on or off. A rule that is off still runs if `only`
    /// has its id.
    pub configured: BTreeMap<String, bool>,
}

pub struct Registry {
    /// The Rego rules that run.
    pub catalogue: Catalogue,
    /// Those that `--only` names, with nothing judged yet.
    pub controls: BTreeMap<Str, Control>,
    native: Vec<NativeRule>,
    /// `--only` was given.
    is_narrowed: bool,
    dormant: FxHashSet<Str>,
    by_control: Vec<(String, Str)>,
}

impl Registry {
    /// `name` gives a file's name for messages. A file that cannot be loaded is a problem, and the rest still run.
    pub fn load(options: &Options, fs: &FileSystem) -> (Self, Vec<Diagnostic>) {
        let mut selection = Selection::new(options);
        let (catalogue, mut problems) =
            Catalogue::load_selected(&options.rego, fs, |rule| selection.selects(rule));
        let native = native::select(options, &mut selection);
        problems.extend(selection.unmatched());
        let Selection { dormant, by_control, named_controls, .. } = selection;
        let controls = named_controls.finish();
        (
            Self { catalogue, controls, native, is_narrowed: !options.only.is_empty(), dormant, by_control },
            problems,
        )
    }

    /// Whether a rule is left out because nothing asks for it: neither its tier nor its setting in `[require]`.
    pub fn is_dormant(&self, id: &str) -> bool {
        self.dormant.contains(id)
    }

    /// Each configured control or benchmark with the id of a rule that has it. For each rule, the one that counts
    /// comes first.
    pub fn configured_controls(&self) -> &[(String, Str)] {
        &self.by_control
    }

    /// Every id that a rule has, whether or not it runs.
    fn known_ids(&self) -> impl Iterator<Item = &str> {
        self.catalogue.known_ids().chain(self.native.iter().map(|rule| &*rule.info.id))
    }

    pub fn selected_ids(&self) -> impl Iterator<Item = &str> {
        let native = self.native.iter().filter(|rule| rule.runs);
        self.catalogue.selected_ids().chain(native.map(|rule| &*rule.info.id))
    }

    fn native(&self, id: &str) -> Option<&NativeRule> {
        self.native.iter().find(|rule| *rule.info.id == *id)
    }

    /// `None` for a Rego rule.
    pub fn family(&self, id: &str) -> Option<Family> {
        Some(self.native(id)?.family)
    }

    /// Whether a finding belongs in the report. Native checks always run, while a Rego rule that is left out
    /// makes no findings in the first place.
    pub fn reports(&self, id: &str) -> bool {
        self.native(id).is_none_or(|rule| rule.runs)
    }

    /// Whether a scan would check anything. `module-not-read` alone counts only if `--only` asks for it.
    pub fn can_scan(&self, has_packages: bool) -> bool {
        let counts = |rule: &NativeRule| match rule.family {
            Family::Package => has_packages,
            Family::UnreadModule => self.is_narrowed && rule.is_requested,
            Family::Drift | Family::Inventory | Family::Plan => false,
        };
        !self.catalogue.is_empty() || self.native.iter().any(|rule| rule.runs && counts(rule))
    }

    /// Why a rule's id, or a pattern of ids, names nothing. The reason does not repeat it.
    pub fn fault_in_id(&self, pattern: &str) -> Option<String> {
        if self.known_ids().any(|id| wildcard::matches(pattern, id)) {
            return None;
        }
        Some(match suggestion(pattern, self.known_ids()) {
            none if none.is_empty() => "no rule has this id; `driftgate policy list` shows them".to_owned(),
            some => format!("no rule has this id{some}"),
        })
    }

    /// Whether a job that finds nothing for these rules in a stack shows that no run would, so that a waiver of
    /// them is unused. A plan decides what a template leaves unknown, so for a rule that judges both, only the
    /// template shows that.
    pub fn is_settled_by(&self, pattern: &str, job: Job, stage: Stage) -> bool {
        let is_template_scan = job == Job::Scan && stage == Stage::Template;
        let is_settled = |id: &str| match (self.native(id), self.catalogue.metadata(id)) {
            (Some(rule), _) if !rule.runs => false,
            (Some(rule), _) => match rule.family {
                Family::Drift => job == Job::Drift,
                Family::Plan => job == Job::Gate,
                Family::UnreadModule => is_template_scan,
                // Most scans do not check packages, and an inventory lists only some types.
                Family::Package | Family::Inventory => false,
            },
            (None, Some(rule)) => {
                job == Job::Scan && rule.stages.iter().min_by_key(|it| **it as u8) == Some(&stage)
            }
            (None, None) => is_template_scan && self.catalogue.document_rules().any(|rule| *rule.id == *id),
        };
        self.known_ids().filter(|id| wildcard::matches(pattern, id)).all(is_settled)
    }
}
