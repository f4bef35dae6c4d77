//! `driftgate.toml`. `docs/configuration.md` describes it.

mod draft;
mod var_files;
mod waiver;
mod written;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;

pub use self::draft::{Draft, DraftStack};
pub use self::waiver::{Configured, Waiver, parse_date};
use crate::inventory::Ignored;
use crate::model::{Assignment, Code, Diagnostic, Job, Location, Severity, Str};
use crate::modules::SourcePrefix;
use crate::policy::{Require, Tier};
use crate::provider::Overrides;
use crate::rules::Registry;
use crate::template::Inputs;

/// The mildest severity that blocks.
#[derive(Clone, Copy, Debug, Deserialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Threshold {
    Critical,
    High,
    Medium,
    Low,
    Never,
}

impl Threshold {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Critical => Some(Severity::Critical),
            Self::High => Some(Severity::High),
            Self::Medium => Some(Severity::Medium),
            Self::Low => Some(Severity::Low),
            Self::Never => None,
        }
    }
}

/// A kind of finding that the gate can block on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Failures,
    Unknowns,
    DataLoss,
    DestructiveDrift,
    OtherDrift,
    Untouched,
}

impl Obstacle {
    pub const USUAL: [Self; 4] = [Self::Failures, Self::Unknowns, Self::DataLoss, Self::DestructiveDrift];

    /// `untouched` only extends the others, so by itself it would block on nothing.
    fn completed(listed: Vec<Self>) -> Vec<Self> {
        let is_alone = !listed.is_empty() && listed.iter().all(|obstacle| *obstacle == Self::Untouched);
        if is_alone { [&Self::USUAL[..], &listed].concat() } else { listed }
    }
}

/// What `[rules]` says of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RuleSetting {
    Critical,
    High,
    Medium,
    Low,
    /// It runs whatever its tier, at its own severity.
    On,
    Off,
}

/// One root module with the values of one environment.
#[derive(Debug)]
pub struct NamedStack {
    pub name: Str,
    /// Canonical, if it exists.
    pub directory: PathBuf,
    pub assignments: Vec<Assignment>,
    pub workspace: Option<Str>,
    pub location: Location,
}

impl NamedStack {
    /// What the flags give wins over the stack's own.
    pub fn inputs(&self, flags: &Inputs, has_workspace: bool) -> Inputs {
        let workspace = self.workspace.as_ref().filter(|_| !has_workspace).unwrap_or(&flags.workspace);
        Inputs {
            assignments: [&self.assignments[..], &flags.assignments].concat(),
            workspace: workspace.clone(),
            ..flags.clone()
        }
    }
}

/// `[modules]`. Each key is named after a flag.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modules {
    pub fetch: Option<bool>,
    pub allow_sources: Vec<SourcePrefix>,
    pub no_default_sources: bool,
}

/// Paths are absolute.
#[derive(Debug, Default)]
pub struct Config {
    /// Where it is, or would be.
    pub path: PathBuf,
    pub strict: bool,
    pub baseline: Option<PathBuf>,
    pub policy: Vec<PathBuf>,
    pub data: Vec<PathBuf>,
    pub namespace: Vec<String>,
    pub no_builtin: bool,
    pub tier: Tier,
    pub require: Require,
    pub exclude: Vec<String>,
    /// What Terragrunt's `get_env` may read. It counts only with `--trust`.
    pub allow_env: Vec<String>,
    pub gate_blocks_on: Option<Vec<Obstacle>>,
    pub max_deletions: Option<usize>,
    /// In the currency of RFS's estimate.
    pub max_monthly_cost: Option<f64>,
    pub inventory: Ignored,
    pub stacks: Vec<NamedStack>,
    pub waivers: Vec<Configured>,
    pub modules: Option<Modules>,
    /// The codes whose warnings are left out.
    pub silenced: BTreeSet<Code>,
    /// Additions to the drift tables, by resource type.
    pub types: Overrides,
    stack_positions: BTreeMap<Str, usize>,
    rules: BTreeMap<String, (RuleSetting, Location)>,
    fail_on: Option<Threshold>,
    drift_fail_on: Option<Threshold>,
    gate_fail_on: Option<Threshold>,
}

impl Config {
    pub const FILE_NAME: &str = crate::model::CONFIG_FILE_NAME;

    /// No settings, as if an empty file were at `path`.
    pub fn empty(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn threshold(&self, job: Job) -> Threshold {
        match job {
            Job::Drift => self.drift_fail_on.or(self.fail_on).unwrap_or(Threshold::Medium),
            Job::Gate => self.gate_fail_on.or(self.fail_on).unwrap_or(Threshold::High),
            Job::Scan | Job::Merge => self.fail_on.unwrap_or(Threshold::High),
        }
    }

    pub fn severity(&self, rule: &str) -> Option<Severity> {
        match self.rules.get(rule)?.0 {
            RuleSetting::Critical => Some(Severity::Critical),
            RuleSetting::High => Some(Severity::High),
            RuleSetting::Medium => Some(Severity::Medium),
            RuleSetting::Low => Some(Severity::Low),
            RuleSetting::On | RuleSetting::Off => None,
        }
    }

    pub fn is_off(&self, rule: &str) -> bool {
        self.rules.get(rule).is_some_and(|(setting, _)| *setting == RuleSetting::Off)
    }

    /// Each key of `[rules]`, and whether it leaves its rules on.
    pub fn rule_switches(&self) -> BTreeMap<String, bool> {
        self.rules.keys().map(|key| (key.clone(), !self.is_off(key))).collect()
    }

    /// Replaces each control or benchmark in `[rules]` by the ids of its rules.
    pub fn resolve_controls(&mut self, rules: &Registry) {
        for (control, id) in rules.configured_controls() {
            if let Some(setting) = self.rules.get(control).cloned() {
                self.rules.entry(id.to_string()).or_insert(setting);
            }
        }
        for (control, _) in rules.configured_controls() {
            self.rules.remove(control);
        }
    }

    pub fn take_stacks(&mut self) -> Vec<NamedStack> {
        self.stack_positions.clear();
        std::mem::take(&mut self.stacks)
    }

    pub fn set_stacks(&mut self, stacks: Vec<NamedStack>) {
        self.stack_positions =
            stacks.iter().enumerate().map(|(at, stack)| (stack.name.clone(), at)).collect();
        self.stacks = stacks;
    }

    pub fn stack(&self, name: &str) -> Option<&NamedStack> {
        self.stacks.get(*self.stack_positions.get(name)?)
    }

    /// An error for each id that names no rule.
    pub fn check_ids(&self, rules: &Registry) -> Vec<Diagnostic> {
        let mut places: BTreeMap<&str, Vec<&Location>> = BTreeMap::new();
        let waived = self.waivers.iter().map(|it| (&it.waiver.rule, &it.waiver.location));
        for (id, place) in self.rules.iter().map(|(id, (_, place))| (id, place)).chain(waived) {
            places.entry(id).or_default().push(place);
        }
        let errors = places.into_iter().filter_map(|(id, places)| {
            let message = format!("`{id}`: {}", rules.fault_in_id(id)?);
            Some(places.into_iter().map(move |place| {
                Diagnostic::error(Code::InvalidConfiguration, &message, Some(place.clone()))
            }))
        });
        errors.flatten().collect()
    }
}
