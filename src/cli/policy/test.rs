//! `driftgate policy test`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use crate::audit::Audit;
use crate::cli::flags::{InputFlags, RuleFlags};
use crate::cli::{output, session};
use crate::model::{FileRole, Level, Location, Status};
use crate::policy::testing::{Example, TestResult, examples, run_rego_tests};
use crate::policy::{self, Rule};
use crate::report::printable;
use crate::template::{Inputs, evaluate};
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Arguments {
    /// Rego files and folders
    #[arg(value_name = "PATH", default_value = "policy")]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<u8> {
    let rules = RuleFlags { policy: arguments.paths.clone(), no_builtin: true, ..RuleFlags::default() };
    let (audit, set_up) = session::start(&arguments.paths, InputFlags::default(), rules)?;
    let (mut results, _) = run_rego_tests(&arguments.paths, &|path| audit.project.relative(path));
    results
        .par_extend(audit.catalogue.rules().into_par_iter().flat_map_iter(|rule| run_examples(&audit, rule)));
    let failed: Vec<&TestResult> = results.iter().filter(|result| result.failure.is_some()).collect();
    output::print(|out| {
        let place = |location: &Location| format!("{}:{}: ", location.path, location.line);
        for problem in &set_up.problems {
            writeln!(
                out,
                "error: {}",
                printable(&(problem.location.as_ref().map(place).unwrap_or_default() + &problem.message))
            )?;
        }
        for TestResult { name, location, failure } in &failed {
            writeln!(
                out,
                "FAIL {}",
                printable(&format!("{}{name}: {}", place(location), failure.as_deref().unwrap_or("")))
            )?;
        }
        writeln!(out, "{} passed, {} failed", results.len() - failed.len(), failed.len())
    })?;
    let verdict = match failed.len() {
        _ if set_up.count_problems(Level::Error) > 0 || results.is_empty() => Verdict::Error,
        0 => Verdict::Pass,
        _ => Verdict::Block,
    };
    Ok(verdict.exit_code())
}

fn run_examples(audit: &Audit, rule: &Rule) -> Vec<TestResult> {
    let path = format!("{}.hcl", rule.path().trim_end_matches(".rego"));
    let result = |name: &str, line, failure| TestResult {
        name: name.to_owned(),
        location: Location::line(path.as_str().into(), line),
        failure,
    };
    match examples(&rule.examples) {
        Ok(examples) => examples
            .iter()
            .map(|example| result(example.title, example.line, check(audit, rule, example).err()))
            .collect(),
        Err(line) => {
            vec![result("heading", line, Some("it must start with fails, passes or unknown".into()))]
        }
    }
}

fn check(audit: &Audit, rule: &Rule, example: &Example<'_>) -> Result<(), String> {
    let (project, id) = (&audit.project, &rule.metadata.info.id);
    // The folder need not exist, since its one file is provided.
    let directory = project.root.join(format!("{}-{}", rule.path(), example.line));
    project.provide(
        directory.clone(),
        Arc::new(BTreeMap::from([("main.tf".to_owned(), example.template.clone().into_bytes())])),
    );
    let stack = evaluate(
        project,
        &project.module(&directory, FileRole::Template),
        ".".into(),
        &Inputs::default(),
        None,
    )
    .stack;
    let judged = policy::judge_one(&audit.catalogue, rule, &stack, &project.sources);
    let is_fault = |problem: &&crate::model::Problem| !problem.message.contains("one instance is judged");
    if let Some(problem) = stack.problems.iter().filter(is_fault).chain(&judged.problems).next() {
        return Err(problem.message.clone());
    }
    let worst =
        judged.judgements.iter().map(|judgement| &judgement.finding).min_by_key(|finding| finding.status);
    match worst {
        _ if worst.map(|finding| finding.status) == example.verdict => Ok(()),
        None => Err(format!("{id} passes")),
        Some(found) => Err(format!(
            "{id} {} on {}: {}",
            if found.status == Status::Fail { "fails" } else { "is unknown" },
            found.address,
            found.message
        )),
    }
}
