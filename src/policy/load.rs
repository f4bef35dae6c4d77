//! Reads the user's policies and data, and puts the catalogue together.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::WalkBuilder;
use rayon::prelude::*;
use regorus::Value as Rego;

use super::builtin;
use super::catalogue::{Catalogue, Rule};
use super::compile::{Metadata, Unit, compile};
use super::pattern::{canonical_pattern, wildcard_matches};
use crate::model::read::{read_file, text_of, unreadable};
use crate::model::{Location, Problem, Str, limits};

#[derive(Debug, Default)]
pub struct Options {
    /// Files and folders of Rego.
    pub paths: Vec<PathBuf>,
    pub no_builtin: bool,
    /// Patterns of rule ids or benchmarks. With none, every rule runs.
    pub only: Vec<String>,
    pub skip: Vec<String>,
}

/// Spells a path as reports do.
pub type Namer<'a> = &'a (dyn Fn(&Path) -> Str + Sync);

impl Options {
    fn selects(&self, id: &str, benchmarks: impl Fn() -> Vec<String>) -> bool {
        let is_named_by = |patterns: &[String]| {
            let is_benchmark = |pattern: &String| {
                benchmarks().iter().any(|own| {
                    wildcard_matches(
                        &format!("{} *", pattern.to_lowercase()),
                        &format!("{} ", own.to_lowercase()),
                    )
                })
            };
            patterns.iter().any(|pattern| wildcard_matches(pattern, id) || is_benchmark(pattern))
        };
        (self.only.is_empty() || is_named_by(&self.only)) && !is_named_by(&self.skip)
    }
}

impl Catalogue {
    /// A file that cannot be loaded is a problem, and the rest still run.
    pub fn load(options: &Options, name: Namer<'_>) -> (Self, Vec<Problem>) {
        let (files, mut problems) = read_all(&options.paths, name);
        let builtin = builtin::RULES.iter().filter(|_| !options.no_builtin);
        let (mut rules, mut units) = (Vec::<Rule>::new(), Vec::new());
        for (path, mut unit) in files.into_iter().filter(|(path, _)| !is_test(path)) {
            let metadata = unit.metadata.take();
            let unit = Arc::new(unit);
            units.push(unit.clone());
            let Some(mut metadata) = metadata else { continue };
            let id = &*metadata.info.id;
            if builtin.clone().any(|rule| rule.id == id)
                || rules.iter().any(|rule| *rule.metadata.info.id == *id)
            {
                problems.push(problem_in(&unit, unit.package_line, format!("another rule has the id {id}")));
            } else if options.selects(id, || metadata.benchmarks.clone()) {
                metadata.resources =
                    metadata.resources.iter().map(|pattern| canonical_pattern(pattern)).collect();
                let examples = read_text(&path.with_extension("hcl"), name).unwrap_or_default();
                rules.push(Rule { metadata, examples: examples.into(), unit, reading: Default::default() });
            }
        }
        let benchmarks = |text| {
            serde_json::from_str::<Metadata>(text).map(|metadata| metadata.benchmarks).unwrap_or_default()
        };
        let builtin = builtin.filter(|rule| options.selects(rule.id, || benchmarks(rule.metadata)));
        (Self::new(builtin, rules, units, Rego::new_object()), problems)
    }
}

pub fn is_test(path: &Path) -> bool {
    path.to_string_lossy().ends_with("_test.rego")
}

pub fn problem_in(unit: &Unit, line: u32, message: String) -> Problem {
    Problem::error(message, Some(Location::line(unit.path.as_str().into(), line as usize)))
}

fn read_text(path: &Path, name: Namer<'_>) -> Result<String, Problem> {
    let name = name(path);
    text_of(&name, read_file(path, limits::SOURCE_BYTES).map_err(|error| unreadable(&name, &error))?)
}

/// Every Rego file under the paths, tests included, in order.
pub fn read_all(paths: &[PathBuf], name: Namer<'_>) -> (Vec<(PathBuf, Unit)>, Vec<Problem>) {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        let before = files.len() + problems.len();
        for entry in WalkBuilder::new(path).standard_filters(false).hidden(true).follow_links(true).build() {
            match entry
                .map_err(|error| error.to_string())
                .and_then(|entry| entry.path().canonicalize().map_err(|error| error.to_string()))
            {
                Ok(file)
                    if file.extension().is_some_and(|extension| extension == "rego") && file.is_file() =>
                {
                    files.push(file)
                }
                Ok(_) => {}
                Err(error) => problems.push(Problem::error(format!("cannot read policies: {error}"), None)),
            }
        }
        if files.len() + problems.len() == before {
            problems.push(Problem::error(format!("there is no .rego file in {}", path.display()), None));
        }
    }
    files.sort();
    files.dedup();
    let read = |path: PathBuf| {
        let (name, text) = (name(&path), read_text(&path, name)?);
        let unit = compile(&name, &text).map_err(|fault| {
            Problem::error(fault.message, Some(Location::line(name, fault.line as usize)))
        })?;
        Ok((path, unit))
    };
    let results: Vec<Result<_, Problem>> = files.into_par_iter().map(read).collect();
    let units = results
        .into_iter()
        .filter_map(|result| result.map_err(|problem| problems.push(problem)).ok())
        .collect();
    (units, problems)
}
