//! Runs Rego tests.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use driftgate_compiler::{Item, Unit};
use rayon::prelude::*;
use regorus::{Engine, Value as Rego};

use super::mocks::with_mocks;
use crate::fs::FileSystem;
use crate::model::{Diagnostic, Location, limits};
use crate::policy::catalogue::Catalogue;
use crate::policy::check::data_key;
use crate::policy::files::{holds_only_tests, read_units};
use crate::rego::coverage::{FileCoverage, Reached, summarise};
use crate::rego::{Definition, Program, engine, time_limit};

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
    let (files, problems) = read_units(paths, Vec::new(), true, fs);
    let (places, units): (Vec<_>, Vec<_>) =
        files.into_iter().map(|(path, unit)| (path, Arc::new(unit))).unzip();
    let packages: BTreeSet<&str> = units.iter().filter_map(|unit| data_key(&unit.package)).collect();
    let run = |(place, unit): (&PathBuf, &Arc<Unit>)| {
        let data = |program: &Program<'_>| {
            let keys = program.items().flat_map(|(_, item)| &item.uses).filter_map(|path| data_key(path));
            let keys = keys.filter(|key| *key != "driftgate" && !packages.contains(key));
            with_mocks(&catalogue.data, keys.collect(), place, paths, fs)
        };
        run_file(unit, &units, data, with_coverage)
    };
    let (results, reached): (Vec<Vec<TestResult>>, Vec<Reached>) =
        places.par_iter().zip(&units).filter_map(run).unzip();
    let tested = places
        .iter()
        .zip(&units)
        .filter(|(place, unit)| place.file_name().is_some() && !holds_only_tests(place, unit));
    let tested = tested.map(|(_, unit)| &**unit);
    Tested {
        results: results.into_iter().flatten().collect(),
        skipped: units.iter().map(|unit| named(unit, "todo_test_").count()).sum(),
        problems,
        coverage: if with_coverage { summarise(tested, reached) } else { Vec::new() },
    }
}

fn named<'u>(unit: &'u Unit, prefix: &'u str) -> impl Iterator<Item = &'u Item> {
    unit.items.iter().filter(move |item| item.name.starts_with(prefix) && !item.is_function())
}

/// `None` if it has no tests.
fn run_file(
    unit: &Unit,
    units: &[Arc<Unit>],
    data: impl FnOnce(&Program<'_>) -> Rego,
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
    let program = Program::link(units, &roots);
    let mut engine = match program.engine(&data(&program)) {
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
    match time_limit::within(limits::RULE_SECONDS, engine, |engine| test.evaluate(engine, path)) {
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
