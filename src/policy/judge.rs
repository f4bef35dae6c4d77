//! Sends each resource to the rules for its type.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use regorus::Engine;
use rustc_hash::{FxHashMap, FxHashSet};

use super::catalogue::{Catalogue, Group, Rule};
use super::relations::Relations;
use super::rule_input::Inputs;
use super::subjects::Subjects;
use super::{engine, host, outcome};
use crate::model::{Finding, Problem, Sources, Stack, Stage, Str, View};

pub struct Judgement<'c> {
    pub finding: Finding,
    pub rule: &'c Rule,
    /// The position of the resource in the stack.
    pub resource: usize,
}

#[derive(Default)]
pub struct Judged<'c> {
    /// In the order of the stack.
    pub judgements: Vec<Judgement<'c>>,
    pub problems: Vec<Problem>,
}

/// Every rule on every resource of the stack's main view.
pub fn judge<'c>(catalogue: &'c Catalogue, stack: &Stack, sources: &Sources) -> Judged<'c> {
    let subjects = Subjects::new(stack, stack.main_view());
    Bench::new(stack, stack.main_view(), &subjects, sources).judge(catalogue, &|_, _| true)
}

/// As [`judge`], for one rule of the catalogue.
pub fn judge_one<'c>(catalogue: &'c Catalogue, rule: &Rule, stack: &Stack, sources: &Sources) -> Judged<'c> {
    let subjects = Subjects::new(stack, stack.main_view());
    Bench::new(stack, stack.main_view(), &subjects, sources)
        .judge(catalogue, &|other, _| std::ptr::eq(rule, other))
}

/// What a rule gets for one resource, as JSON, with its unknowns spelt out. `None` if there is no such resource.
pub fn rule_input(rule: &Rule, stack: &Stack, address: &str, sources: &Sources) -> Option<String> {
    let subjects = Subjects::new(stack, stack.main_view());
    let number = subjects.all.iter().position(|subject| &**subject.resource.address.text() == address)?;
    let every_key = BTreeSet::from(["literals".to_owned(), "texts".to_owned()]);
    let input = Bench::new(stack, stack.main_view(), &subjects, sources).inputs.of(
        number,
        &rule.metadata.related,
        &every_key,
    );
    host::observe(subjects.tables.clone(), || host::spelt(&input)).0.to_json_str().ok()
}

/// One view of one stack, ready to be judged.
pub(super) struct Bench<'a> {
    stack: &'a Stack,
    view: View,
    pub inputs: Inputs<'a>,
    /// Rules that have passed a limit. They would only do so again, at the same cost.
    exhausted: Mutex<FxHashSet<Str>>,
}

impl<'a> Bench<'a> {
    pub fn new(stack: &'a Stack, view: View, subjects: &'a Subjects<'a>, sources: &'a Sources) -> Self {
        let stage = if view == View::Planned { stack.stage } else { Stage::State };
        let inputs = Inputs { subjects, relations: Relations::new(subjects), sources, stage };
        Self { stack, view, inputs, exhausted: Mutex::default() }
    }

    /// `is_wanted` is asked of each rule and position in the stack.
    pub fn judge<'c>(
        &self,
        catalogue: &'c Catalogue,
        is_wanted: &(dyn Fn(&Rule, usize) -> bool + Sync),
    ) -> Judged<'c> {
        let subjects = self.inputs.subjects;
        let groups: FxHashMap<&Str, Vec<&Group>> =
            subjects.by_kind.keys().map(|kind| (kind, catalogue.groups_for(kind))).collect();
        let judge_one = |number: usize| {
            let (subject, mut results) = (&subjects.all[number], Vec::new());
            for group in groups.get(&subject.kind).into_iter().flatten() {
                let applies = |rule: &&Rule| {
                    rule.metadata.stages.contains(&self.inputs.stage) && is_wanted(rule, subject.position)
                };
                let mut rules = group.rules().iter().filter(applies).peekable();
                let Some(first) = rules.peek().copied() else { continue };
                match group.pool(catalogue) {
                    Ok(pool) => pool.with(|engine| {
                        results.extend(rules.filter_map(|rule| {
                            Some((rule, self.run(rule, number, engine, &pool.input_keys).transpose()?))
                        }));
                    }),
                    Err(problem) => results.push((first, Err(problem.clone()))),
                }
            }
            results
        };
        let results: Vec<_> = (0..subjects.all.len()).into_par_iter().flat_map_iter(judge_one).collect();
        let (mut judged, mut broken) = (Judged::default(), FxHashSet::default());
        for (rule, result) in results {
            match result {
                Ok(judgement) => judged.judgements.push(judgement),
                Err(problem) if broken.insert(&rule.metadata.info.id) => judged.problems.push(problem),
                Err(_) => {}
            }
        }
        judged
    }

    fn run<'c>(
        &self,
        rule: &'c Rule,
        number: usize,
        engine: &mut Engine,
        keys: &BTreeSet<String>,
    ) -> Result<Option<Judgement<'c>>, Problem> {
        let (subject, info) = (&self.inputs.subjects.all[number], &rule.metadata.info);
        let exhausted = || self.exhausted.lock().unwrap_or_else(PoisonError::into_inner);
        if exhausted().contains(&info.id) {
            return Ok(None);
        }
        engine.set_input(self.inputs.of(number, &rule.metadata.related, keys));
        let (result, notes) = host::observe(self.inputs.subjects.tables.clone(), || {
            let deny = engine.eval_rule(format!("{}.deny", rule.unit.package))?;
            outcome::objections(&deny).map_err(anyhow::Error::msg)
        });
        let address = subject.resource.address.text();
        let objections = result.map_err(|error| {
            if error.to_string().contains("limit") {
                exhausted().insert(info.id.clone());
            }
            let problem = engine::problem(&format!("rule {} could not judge {address}", info.id), &error);
            let top = || super::load::problem_in(&rule.unit, rule.unit.package_line, String::new()).location;
            Problem { location: problem.location.or_else(top), ..problem }
        })?;
        let Some(outcome) = outcome::weigh(objections, &notes, number, subject.values) else {
            return Ok(None);
        };
        let finding = Finding {
            status: outcome.status,
            keys: outcome.keys,
            causes: outcome.causes,
            ..Finding::new(info.clone(), self.stack, address.clone(), outcome.message)
        };
        let finding = finding.at(subject.resource.place(self.view, &outcome.path), self.inputs.sources);
        Ok(Some(Judgement { finding, rule, resource: subject.position }))
    }
}
