//! The built-in rules' passing and failing examples, and what a report must say of them at any stage.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use driftgate::model::{Mode, Stage, Status};
use driftgate::policy::{Catalogue, Metadata, Options, examples};
use rayon::prelude::*;
use serde_json::Value;

use super::{Project, fixture, text};

pub struct Example {
    pub rule: &'static Metadata,
    pub title: String,
    pub fails: bool,
    pub template: String,
}

impl Example {
    /// Without AOS templates and lone data sources, which leave nothing in a plan or a state to judge.
    /// Nor those that pin a provider, since they are about the defaults of a version that is not the one deployed.
    pub fn all() -> Vec<Self> {
        static BUILT_IN: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::load(&Options::default(), &Default::default()).0);
        let mut all = Vec::new();
        for rule in BUILT_IN.rules().into_iter().filter(|rule| !rule.metadata.is_for_aos()) {
            let decided = examples(&rule.examples).unwrap().into_iter();
            all.extend(decided.filter(|own| own.verdict != Some(Status::Unknown)).map(|own| Self {
                rule: &rule.metadata,
                title: own.title.to_owned(),
                fails: own.verdict.is_some(),
                template: own.template,
            }));
        }
        all.retain(|example| {
            example.template.contains("resource \"") || example.template.contains("provider \"")
        });
        all.retain(|example| !example.template.contains("required_providers"));
        // Nor those with other files, or of rules on the blocks that only a template has.
        all.retain(|example| {
            !example.template.contains("\n# file: ")
                && example
                    .rule
                    .resources
                    .iter()
                    .any(|kind| matches!(Mode::of_kind(kind), Mode::Managed | Mode::Provider))
        });
        all
    }

    pub fn id(&self) -> &str {
        &self.rule.info.id
    }

    pub fn name(&self) -> String {
        format!("{}: {}", self.id(), self.title)
    }

    pub fn name_after(&self, earlier: &Self) -> String {
        format!("{}: {} -> {}", self.id(), earlier.title, self.title)
    }

    pub fn is_judged_at(&self, stage: Stage) -> bool {
        self.rule.stages.contains(&stage)
    }

    /// The example of the same rule with the other verdict whose lines differ least from this one's.
    pub fn counterpart<'a>(&self, among: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        let lines = |example: &Self| -> BTreeSet<String> {
            example.template.lines().map(|line| line.split_whitespace().collect()).collect()
        };
        let others = among.into_iter().filter(|other| other.id() == self.id() && other.fails != self.fails);
        others.min_by_key(|other| lines(self).symmetric_difference(&lines(other)).count())
    }

    /// `STATUS ADDRESS` for each of those findings that is of this example's rule.
    pub fn verdicts<'a>(&self, findings: impl IntoIterator<Item = &'a Value>) -> BTreeSet<String> {
        let own = findings.into_iter().filter(|finding| finding["rule"] == self.id());
        own.map(|finding| format!("{} {}", text(&finding["status"]), text(&finding["address"]))).collect()
    }

    /// What is wrong with a gate's findings on a plan that leads to this example from an `earlier` one.
    /// A failure must block if the earlier example passed, and must not if it is old.
    pub fn fault_in_gate<'a>(
        &self,
        earlier: &Self,
        findings: impl IntoIterator<Item = &'a Value>,
    ) -> Option<String> {
        let own: Vec<&Value> = findings.into_iter().filter(|finding| finding["rule"] == self.id()).collect();
        let severity = serde_json::to_value(self.rule.info.severity).unwrap();
        let failures =
            own.iter().filter(|finding| finding["status"] == "fail" && finding["severity"] == severity);
        // No plan says how a provider was configured before, and a provisioner runs only for a new object.
        let is_new = !earlier.fails
            && !own.iter().any(|finding| text(&finding["address"]).starts_with("provider."))
            && !self.template.contains("provisioner \"");
        let blocks: BTreeSet<bool> = failures.map(|finding| finding["blocking"] == true).collect();
        let (is_right, fault) = match (self.fails, is_new) {
            (false, _) => (own.is_empty(), "it is reported"),
            (true, true) => (blocks.contains(&true), "it does not block"),
            (true, false) => (blocks == [false].into(), "it is not reported as old"),
        };
        (!is_right).then(|| format!("{fault} {:?}", self.verdicts(own)))
    }
}

/// The rows of a file in `fixtures/stages`, without comments.
pub fn listed(name: &str) -> Vec<String> {
    let rows = std::fs::read_to_string(fixture("stages").join(name)).unwrap();
    rows.lines().filter(|row| !row.is_empty() && !row.starts_with('#')).map(str::to_owned).collect()
}

/// Fails with every fault that is not listed, and with every listed one that no longer occurs.
/// A fault is the name of an example and what is wrong with it.
pub fn assert_only_listed(faults: &[(String, String)], listed: &[String]) {
    let unlisted = faults.iter().filter(|(name, _)| !listed.contains(name));
    let mended = listed.iter().filter(|name| faults.iter().all(|(other, _)| other != *name));
    let lines: BTreeSet<String> = unlisted
        .map(|(name, fault)| format!("{name}: {fault}"))
        .chain(mended.map(|name| format!("{name}: is listed as an exception, but is none")))
        .collect();
    assert!(lines.is_empty(), "\n{}", Vec::from_iter(lines).join("\n"));
}

/// Runs `fix` on the examples of each rule that has a mend. Gives the templates that it changed, before and after.
pub fn mended() -> BTreeMap<String, Vec<(String, String)>> {
    let (examples, mut by_rule) = (Example::all(), BTreeMap::<&str, Vec<&Example>>::new());
    let returns_fix = |id: &str| ["aws-eks-logging-off", "huaweicloud-obs-public-access-block"].contains(&id);
    let has_mend =
        |it: &&Example| !it.rule.mends.is_empty() || !it.rule.unsafe_mends.is_empty() || returns_fix(it.id());
    examples
        .iter()
        .filter(has_mend)
        .for_each(|example| by_rule.entry(example.id()).or_default().push(example));
    by_rule.par_iter().map(|(id, examples)| ((*id).to_owned(), mend(id, examples))).collect()
}

fn mend(id: &str, examples: &[&Example]) -> Vec<(String, String)> {
    let project = Project::new(&[]);
    let path = |at: usize| format!("{at}/main.tf");
    examples.iter().enumerate().for_each(|(at, example)| project.write(&path(at), &example.template));
    let failures = || project.report(&["scan", "--only", id]).verdicts(id).len();
    let before = failures();
    let run = project.run(&["fix", "--unsafe", "--write", "--only", id]);
    let both = examples
        .iter()
        .enumerate()
        .map(|(at, example)| (example.template.to_string(), project.read(&path(at))));
    let changed: Vec<_> = both.filter(|(old, new)| old != new).collect();
    assert!(run.code == 0 && failures() + changed.len() <= before, "{id}: {run:#?}");
    changed
}
