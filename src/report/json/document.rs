//! The shape of the JSON report. Users store it, so within a schema version fields are only added, with defaults.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize};

use crate::model::{
    AttrPath, BaselineState, Control, ControlResult, ControlStatus, Evidence, GateImpact, Import,
    InventoryCounts, Job, Level, NextDeploy, PlanSummary, Reason, Resolved, RuleInfo, Safety, Severity,
    StackCoverage, Status, Str, Value,
};
use crate::verdict::Verdict;

pub(crate) const SCHEMA_VERSION: u32 = 1;

type Text<'a> = Cow<'a, str>;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Tells null from a missing field.
fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(input).map(Some)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonReport<'a, Findings> {
    pub schema_version: u32,
    pub command: Option<Job>,
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<JsonShard<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<PlanCounts>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub plans: Cow<'a, [PlanSummary]>,
    #[serde(default)]
    pub stacks: Cow<'a, [StackCoverage]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub controls: Vec<JsonControl<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inventory: Option<Cow<'a, InventoryCounts>>,
    pub findings: Findings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resolved: Option<Cow<'a, [Resolved]>>,
    #[serde(default)]
    pub problems: Vec<JsonProblem<'a>>,
    #[serde(default)]
    pub notes: Cow<'a, [String]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub archives: Cow<'a, [Str]>,
    #[serde(default)]
    pub rules: Vec<Cow<'a, RuleInfo>>,
    #[serde(default)]
    pub summary: Summary,
}

/// The status and the counts follow from the findings, so they are worked out again when reports are merged.
#[derive(Serialize, Deserialize)]
pub(crate) struct JsonControl<'a> {
    pub id: Text<'a>,
    #[serde(skip_deserializing)]
    pub status: Option<ControlStatus>,
    #[serde(default)]
    pub failures: usize,
    #[serde(default)]
    pub unknowns: usize,
    #[serde(flatten)]
    pub control: Cow<'a, Control>,
}

impl<'a> From<ControlResult<'a>> for JsonControl<'a> {
    fn from(ControlResult { id, status, failures, unknowns, control }: ControlResult<'a>) -> Self {
        Self { id: id.into(), status: Some(status), failures, unknowns, control: Cow::Borrowed(control) }
    }
}

/// Of the first plan. Reports had only this before they had `plans`.
#[derive(Serialize, Deserialize)]
pub struct PlanCounts {
    pub sha256: String,
    pub add: usize,
    pub change: usize,
    pub replace: usize,
    pub destroy: usize,
    pub drifted: usize,
}

impl From<&PlanSummary> for PlanCounts {
    fn from(&PlanSummary { ref sha256, add, change, replace, destroy, drifted, .. }: &PlanSummary) -> Self {
        Self { sha256: sha256.clone(), add, change, replace, destroy, drifted }
    }
}

impl From<PlanCounts> for PlanSummary {
    fn from(PlanCounts { sha256, add, change, replace, destroy, drifted }: PlanCounts) -> Self {
        Self { sha256, add, change, replace, destroy, drifted, ..Self::default() }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Summary {
    pub stacks: u32,
    pub resources: u32,
    pub failures: usize,
    pub unknowns: usize,
    pub waived: usize,
    pub baselined: usize,
    pub blocking: usize,
    pub errors: usize,
    pub warnings: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonShard<'a> {
    pub part: String,
    pub run: Text<'a>,
    pub warnings_block: bool,
    pub used_waivers: Cow<'a, BTreeSet<String>>,
    pub idle_waivers: BTreeMap<String, JsonProblem<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonFinding<'a> {
    pub rule: Text<'a>,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub underlying: Option<Status>,
    pub severity: Severity,
    pub blocking: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub could_block: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline_state: Option<BaselineState>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: GateImpact,
    pub message: Text<'a>,
    pub stack: Text<'a>,
    pub address: Text<'a>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved_from: Cow<'a, [Str]>,
    pub location: Option<JsonLocation<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<JsonSource<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<JsonLocation<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin_source: Option<JsonSource<'a>>,
    #[serde(skip_deserializing)]
    pub fingerprint: String,
    pub keys: Cow<'a, [String]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeats: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub controls: Option<Cow<'a, BTreeMap<Str, Status>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Cow<'a, Evidence>>,
    /// Of a finding that has no `drift` to hold them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaks: Cow<'a, [Str]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiver: Option<Text<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived_by: Vec<JsonWaiver<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drift: Option<JsonDrift<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub import: Option<Cow<'a, Import>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixable: Option<Safety>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_calls: Vec<JsonFinding<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonWaiver<'a> {
    pub location: Option<JsonLocation<'a>>,
    pub until: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonLocation<'a> {
    pub path: Text<'a>,
    pub line: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonSource<'a> {
    pub columns: [u32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marked: Option<[usize; 2]>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonDrift<'a> {
    pub next_deploy: NextDeploy,
    pub attributes: Vec<JsonAttribute<'a>>,
    #[serde(default)]
    pub breaks: Cow<'a, [Str]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text<'a>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub destroys: Cow<'a, [Str]>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonAttribute<'a> {
    pub path: Cow<'a, AttrPath>,
    pub recorded: Value,
    pub live: Value,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_element: bool,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub planned: Option<Value>,
    /// Some of `planned` is null only because it is not known until apply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub planned_unknown: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planned_unknown_paths: Vec<AttrPath>,
    pub next_deploy: Option<NextDeploy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<JsonLocation<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<JsonSource<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JsonProblem<'a> {
    pub level: Level,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Text<'a>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub baselined: bool,
    pub message: Text<'a>,
    pub location: Option<JsonLocation<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<JsonSource<'a>>,
}
