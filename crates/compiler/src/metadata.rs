//! The METADATA comment above a rule's package.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::CompileError;
use crate::rule::{RuleInfo, Severity, Tier};
use crate::stage::Stage;

#[derive(Debug, Serialize, Deserialize)]
pub struct Metadata {
    pub info: Arc<RuleInfo>,
    pub tier: Tier,
    pub resources: Vec<String>,
    pub stages: Vec<Stage>,
    pub related: BTreeMap<String, Relation>,
    /// Every control that it checks, in whole or in part.
    pub benchmarks: Vec<String>,
    /// Empty if each finding fails each of the controls.
    pub claims: Vec<Claim>,
    pub aliases: Vec<String>,
    /// The value that mends a finding, by the names in its path, joined by dots.
    pub mends: BTreeMap<String, serde_json::Value>,
    /// The same, where the value replaces the object or can cut off its users.
    pub unsafe_mends: BTreeMap<String, serde_json::Value>,
}

/// Controls, and which of a rule's findings fail them.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub controls: Names,
    /// Patterns of types. With none, all that the rule judges.
    #[serde(default)]
    pub resources: Names,
    /// Patterns of an offence's `key` or `about`. With none, every offence.
    #[serde(default)]
    pub about: Names,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a control, or `controls` with `resources` or `about`")]
enum WrittenClaim {
    Whole(String),
    Limited(Claim),
}

impl From<WrittenClaim> for Claim {
    fn from(written: WrittenClaim) -> Self {
        match written {
            WrittenClaim::Whole(control) => Self { controls: Names::Bare(control), ..Self::default() },
            WrittenClaim::Limited(claim) => claim,
        }
    }
}

impl Metadata {
    /// Whether it judges the nodes or inputs of AOS templates, and nothing else.
    pub fn is_for_aos(&self) -> bool {
        let starts = ["HuaweiCloud.", "Cloud.", "input."];
        self.resources.iter().all(|pattern| starts.iter().any(|start| pattern.starts_with(start)))
    }

    /// Not `yaml`, which OPA would load as data and a scan would take for a template.
    pub fn examples_extension(&self) -> &'static str {
        if self.is_for_aos() { "aos" } else { "hcl" }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relation {
    pub types: Names,
    #[serde(default)]
    pub by: Names,
    #[serde(default)]
    pub to: Names,
    pub via: Option<String>,
    #[serde(default)]
    pub outside: Outside,
}

/// What a link to something outside the stack is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outside {
    #[default]
    Unknown,
    Ignore,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "a name or a list of names")]
pub enum Names {
    Many(Vec<String>),
    Bare(String),
}

impl Default for Names {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl std::ops::Deref for Names {
    type Target = [String];

    fn deref(&self) -> &[String] {
        match self {
            Self::Many(names) => names,
            Self::Bare(name) => std::slice::from_ref(name),
        }
    }
}

#[derive(Deserialize)]
struct Annotation {
    title: Option<String>,
    #[serde(default)]
    description: String,
    custom: Option<Custom>,
}

#[derive(Deserialize)]
struct Custom {
    id: String,
    severity: Severity,
    #[serde(default)]
    tier: Tier,
    resources: Names,
    #[serde(default)]
    fix: String,
    stages: Option<Vec<Stage>>,
    #[serde(default)]
    related: BTreeMap<String, Relation>,
    #[serde(default)]
    benchmarks: Vec<WrittenClaim>,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    mends: BTreeMap<String, serde_json::Value>,
    #[serde(default)]
    unsafe_mends: BTreeMap<String, serde_json::Value>,
}

const MAX_BRACKETS: usize = 2_000;

/// The YAML parser's time grows with the square of their depth.
pub(crate) fn has_too_many_brackets(yaml: &str) -> bool {
    yaml.matches(['[', '{']).nth(MAX_BRACKETS).is_some()
}

/// `None` unless the annotation lists `resources`; other tools' annotations are none of our business.
pub(crate) fn read(text: &str, package_line: u32) -> Result<Option<Metadata>, CompileError> {
    let above: Vec<&str> = text.lines().take(package_line as usize).map(str::trim_start).collect();
    let Some(start) =
        above.iter().rposition(|line| line.strip_prefix('#').is_some_and(|rest| rest.trim() == "METADATA"))
    else {
        return Ok(None);
    };
    let lines: Vec<&str> = above[start + 1..].iter().map_while(|line| line.strip_prefix('#')).collect();
    let yaml = lines.join("\n");
    let error_at = |line: usize, message: &str| CompileError {
        line: u32::try_from(start + 1 + line).unwrap_or(1),
        message: format!("in METADATA: {}", message.split(" at line ").next().unwrap_or(message)),
    };
    if has_too_many_brackets(&yaml) {
        return Err(error_at(0, &format!("it has more than {MAX_BRACKETS} brackets, which is the limit")));
    }
    let from_yaml = |error: yaml_serde::Error| {
        error_at(error.location().map_or(0, |place| place.line()), &error.to_string())
    };
    let loose: yaml_serde::Value = yaml_serde::from_str(&yaml).map_err(from_yaml)?;
    let custom = &loose["custom"];
    if custom.get("resources").is_none() {
        let is_ours = custom.get("id").is_some() && custom.get("severity").is_some();
        let keys =
            [custom, &loose].into_iter().filter_map(yaml_serde::Value::as_mapping).flat_map(|map| map.keys());
        return match keys
            .filter_map(yaml_serde::Value::as_str)
            .find(|key| is_ours && resembles_resources(key))
        {
            Some(key) => {
                let line =
                    lines.iter().position(|line| line.trim_start().starts_with(key)).map_or(0, |at| at + 1);
                Err(error_at(
                    line,
                    &format!("the types to judge belong in `custom.resources`, not in `{key}`"),
                ))
            }
            None => Ok(None),
        };
    }
    let Annotation { title, description, custom: Some(custom) } =
        yaml_serde::from_str::<Annotation>(&yaml).map_err(from_yaml)?
    else {
        return Ok(None);
    };
    check(&custom).map_err(|message| error_at(0, message))?;
    let title = title.unwrap_or_else(|| custom.id.clone());
    let description = description.trim().to_owned();
    let fix = custom.fix.trim().to_owned();
    let mut claims: Vec<Claim> = custom.benchmarks.into_iter().map(Claim::from).collect();
    let mut seen = BTreeSet::new();
    let controls = claims.iter().flat_map(|claim| claim.controls.iter());
    let benchmarks = controls.filter(|control| seen.insert(*control)).cloned().collect();
    if claims.iter().all(|claim| claim.resources.is_empty() && claim.about.is_empty()) {
        claims.clear();
    }
    Ok(Some(Metadata {
        info: Arc::new(RuleInfo { id: custom.id.into(), severity: custom.severity, title, description, fix }),
        tier: custom.tier,
        resources: custom.resources.to_vec(),
        stages: custom.stages.unwrap_or_else(|| vec![Stage::Template, Stage::Plan, Stage::State]),
        related: custom.related,
        benchmarks,
        claims,
        aliases: custom.aliases,
        mends: custom.mends,
        unsafe_mends: custom.unsafe_mends,
    }))
}

/// It starts alike, or is a letter or two away.
fn resembles_resources(key: &str) -> bool {
    let key = key.to_lowercase();
    let apart = |letter: char| key.matches(letter).count().abs_diff("resources".matches(letter).count());
    key.starts_with("resource") || (key.starts_with('r') && ('a'..='z').map(apart).sum::<usize>() <= 2)
}

fn check(custom: &Custom) -> Result<(), &'static str> {
    let is_word =
        |text: &String| !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c.is_control());
    if !is_word(&custom.id) || custom.id.contains(['=', '*']) {
        return Err("`id` must be one word, with no `=` or `*`");
    }
    if custom.resources.is_empty() || !custom.resources.iter().all(is_word) {
        return Err("`resources` must list at least one type");
    }
    if custom.stages.as_ref().is_some_and(Vec::is_empty) {
        return Err("`stages` is empty, so the rule would never run");
    }
    for relation in custom.related.values() {
        let hops =
            std::iter::successors(Some(relation), |relation| custom.related.get(relation.via.as_ref()?));
        if hops.take(custom.related.len()).last().is_some_and(|first| first.via.is_some()) {
            return Err("`via` must name another relation, and not lead in a circle");
        }
    }
    Ok(())
}
