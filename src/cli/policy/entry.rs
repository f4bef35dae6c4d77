//! What `list` and `explain` say of a rule, whatever its kind.

use serde::Serialize;

use crate::model::{RuleInfo, Stage};
use crate::policy::{Catalogue, Rule};

#[derive(Serialize)]
pub struct RuleListing<'a> {
    #[serde(flatten)]
    pub info: &'a RuleInfo,
    /// Empty for a rule that is not tied to types.
    pub resources: &'a [String],
    pub stages: &'a [Stage],
    pub benchmarks: &'a [String],
    pub aliases: &'a [String],
    #[serde(skip)]
    pub examples: &'a str,
}

const EVERY_STAGE: [Stage; 3] = [Stage::Template, Stage::Plan, Stage::State];

impl<'a> RuleListing<'a> {
    pub fn bare(info: &'a RuleInfo) -> Self {
        Self { info, resources: &[], stages: &EVERY_STAGE, benchmarks: &[], aliases: &[], examples: "" }
    }

    fn of(Rule { metadata, examples, .. }: &'a Rule) -> Self {
        Self {
            info: &metadata.info,
            resources: &metadata.resources,
            stages: &metadata.stages,
            benchmarks: &metadata.benchmarks,
            aliases: &metadata.aliases,
            examples,
        }
    }

    /// The Rego rules, by id.
    pub fn all(catalogue: &'a Catalogue) -> Vec<Self> {
        let documents = catalogue.document_rules().map(|info| Self::bare(info));
        let mut all: Vec<Self> = catalogue.rules().into_iter().map(Self::of).chain(documents).collect();
        all.sort_by(|a, b| a.info.id.cmp(&b.info.id));
        all
    }

    /// Its labelled lists, apart from those that say nothing.
    pub fn facts(&self) -> impl Iterator<Item = (&'static str, Vec<String>)> {
        let is_limited = EVERY_STAGE.iter().any(|stage| !self.stages.contains(stage));
        let stages = self.stages.iter().filter(|_| is_limited).map(Stage::to_string);
        let facts = [
            ("Resources", self.resources.to_vec()),
            ("Stages", stages.collect()),
            ("Benchmarks", self.benchmarks.to_vec()),
            ("Aliases", self.aliases.to_vec()),
        ];
        facts.into_iter().filter(|(_, items)| !items.is_empty())
    }
}
