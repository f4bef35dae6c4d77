//! Runs Rego tests.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use driftgate_compiler::{Item, Unit};
use rayon::prelude::*;
use regorus::{Engine, Value as Rego};

use crate::fs::FileSystem;
use crate::model::{Diagnostic, Location, limits};
use crate::policy::catalogue::Catalogue;
use crate::policy::files::{is_test, read_units};
use crate::rego::coverage::{FileCoverage, Reached, summarise};
use crate::rego::{Definition, Program, engine};

pub struct TestResult {
    pub name: String,
    pub location: Location,
    /// Why it did not pass.
    pub failure: Option<String>,
}

#[derive(Default)]
pub struct Tested {
    pub results: Vec<TestResult>,
    /// The `todo_test_` rules.
    pub skipped: usize,
    /// Test files that could not be loaded.
    pub problems: Vec<Diagnostic>,
    /// Empty unless it was asked for.
    pub coverage: Vec<FileCoverage>,
}

/// Runs each `test_` rule under the paths, from which the catalogue was loaded.
pub fn run_rego_tests(
    catalogue: &Catalogue,
    paths: &[PathBuf],
    with_coverage: bool,
    fs: &FileSystem,
) -> Tested {
    let (tests, problems) = read_units(paths, is_test, &catalogue.units, fs);
    let tests = tests.into_iter().map(|(_, unit)| Arc::new(unit));
    let units: Vec<Arc<Unit>> = catalogue.units.iter().cloned().chain(tests).collect();
    let (results, reached): (Vec<Vec<TestResult>>, Vec<Reached>) =
        units.par_iter().filter_map(|unit| run_file(unit, &units, &catalogue.data, with_coverage)).unzip();
    Tested {
        results: results.into_iter().flatten().collect(),
        skipped: units.iter().map(|unit| named(unit, "todo_test_").count()).sum(),
        problems,
        coverage: if with_coverage { summarise(&catalogue.units, reached) } else { Vec::new() },
    }
}

fn named<'u>(unit: &'u Unit, prefix: &'u str) -> impl Iterator<Item = &'u Item> {
    unit.items.iter().filter(move |item| item.name.starts_with(prefix) && !item.is_function())
}

/// `None` if it has no tests.
fn run_file(
    unit: &Unit,
    units: &[Arc<Unit>],
    data: &Rego,
    with_coverage: bool,
) -> Option<(Vec<TestResult>, Reached)> {
    let mut seen = BTreeSet::new();
    let tests: Vec<&Item> = named(unit, "test_").filter(|test| seen.insert(&test.name)).collect();
    let first = tests.first()?;
    let roots: Vec<String> = tests.iter().map(|test| format!("{}.{}", unit.package, test.name)).collect();
    let result = |name: &str, line: u32, failure| TestResult {
        name: name.to_owned(),
        location: Location::line(unit.path.as_str().into(), line as usize),
        failure,
    };
    let mut engine = match Program::link(units, &roots).engine(data, limits::RULE_SECONDS) {
        Ok(engine) => engine,
        Err(problem) => {
            let failed = result(&unit.package, first.line, Some(describe(&problem)));
            return Some((vec![failed], Reached::default()));
        }
    };
    engine.set_enable_coverage(with_coverage);
    let mut results = Vec::new();
    for (test, root) in tests.iter().zip(&roots) {
        // Tests that share a name are run apart, or one that passes would hide the others.
        for definition in Definition::all(&mut engine, &test.name, |file| file == unit.path) {
            results.push(result(root, definition.line(), failure(&mut engine, &definition, root)));
        }
    }
    Some((results, Reached::by(&engine)))
}

fn failure(engine: &mut Engine, test: &Definition, path: &str) -> Option<String> {
    /// A test may hold one result for each of several cases.
    fn holds(value: &Rego) -> bool {
        match value {
            Rego::Object(cases) => !cases.is_empty() && cases.values().all(holds),
            other => *other == Rego::Bool(true),
        }
    }
    match test.evaluate(engine, path) {
        Ok(value) => (!holds(&value)).then(|| "it does not hold".to_owned()),
        Err(error) => Some(describe(&engine::problem("it could not be run", &error))),
    }
}

fn describe(problem: &Diagnostic) -> String {
    match &problem.location {
        Some(place) => format!("{} ({}:{})", problem.message, place.path, place.line),
        None => problem.message.clone(),
    }
}
