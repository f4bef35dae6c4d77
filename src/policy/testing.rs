//! Runs Rego tests, and splits a rule's examples.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use regorus::Value as Rego;

use super::engine::{self, Program};
use super::files::{Namer, read_units};
use crate::model::{Location, Problem, Status, limits};

pub struct TestResult {
    pub name: String,
    pub location: Location,
    /// Why it did not pass.
    pub failure: Option<String>,
}

/// Runs each `test_` rule under the paths.
pub fn run_rego_tests(paths: &[PathBuf], name: Namer<'_>) -> (Vec<TestResult>, Vec<Problem>) {
    let (files, problems) = read_units(paths, |_| true, name);
    let units: Vec<_> = files.into_iter().map(|(_, unit)| Arc::new(unit)).collect();
    let results = units.par_iter().flat_map_iter(|unit| {
        let mut seen = BTreeSet::new();
        let tests: Vec<_> = unit
            .items
            .iter()
            .filter(|item| item.name.starts_with("test_") && seen.insert(&item.name))
            .collect();
        let roots: Vec<String> = tests.iter().map(|test| format!("{}.{}", unit.package, test.name)).collect();
        let load = || Program::link(&units, &roots).engine(&Rego::new_object(), limits::RULE_SECONDS);
        let mut loaded = (!tests.is_empty()).then(load);
        let describe = |problem: &Problem| match &problem.location {
            Some(place) => format!("{} ({}:{})", problem.message, place.path, place.line),
            None => problem.message.clone(),
        };
        let run = |(test, root): (&&super::compile::Item, &String)| {
            let failure = match loaded.as_mut()?.as_mut().map(|engine| engine.eval_rule(root.clone())) {
                Ok(Ok(Rego::Bool(true))) => None,
                Ok(Ok(_)) => Some("it does not hold".to_owned()),
                Ok(Err(error)) => Some(describe(&engine::problem("it could not be run", &error))),
                Err(problem) => Some(describe(problem)),
            };
            Some(TestResult {
                name: root.clone(),
                location: Location::line(unit.path.as_str().into(), test.line as usize),
                failure,
            })
        };
        tests.iter().zip(&roots).filter_map(run).collect::<Vec<_>>()
    });
    (results.collect(), problems)
}

/// A template, and the verdict that a rule must give it.
pub struct Example<'a> {
    /// `None` is a pass.
    pub verdict: Option<Status>,
    pub title: &'a str,
    pub line: usize,
    pub template: String,
}

/// An error is the line of a heading that names no verdict.
pub fn examples(text: &str) -> Result<Vec<Example<'_>>, usize> {
    let mut examples: Vec<Example<'_>> = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let Some(heading) = content.strip_prefix("# --- ") else {
            if let Some(example) = examples.last_mut() {
                example.template.extend([content, "\n"]);
            }
            continue;
        };
        let (word, title) = heading.split_once(':').unwrap_or((heading, ""));
        let verdict = match word.trim() {
            "fails" => Some(Status::Fail),
            "unknown" => Some(Status::Unknown),
            "passes" => None,
            _ => return Err(line),
        };
        examples.push(Example { verdict, title: title.trim(), line, template: String::new() });
    }
    Ok(examples)
}
