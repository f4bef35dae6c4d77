//! `driftgate scan`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{output, rfs, session};
use crate::input::rfs::Purpose;
use crate::model::{Job, Problem};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate scan
  driftgate scan envs/prod --var-file envs/prod/prod.tfvars
  driftgate scan plan.json --output sarif=driftgate.sarif")]
pub struct Arguments {
    /// Folders to search for root modules, template files, packages, plans, states or rfs:// addresses; - is standard input
    #[arg(value_name = "INPUT", default_value = ".")]
    inputs: Vec<PathBuf>,
    /// Do not search what this pattern matches; it is written as in .gitignore
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let targets = rfs::take_targets(&mut arguments.inputs)?;
    let (audit, mut results) = session::start(&arguments.inputs, arguments.input, arguments.rules)?;
    if audit.catalogue.is_empty() && results.problems.is_empty() {
        results.problems.push(Problem::error("no rule is left to run, so nothing would be checked", None));
    }
    results.absorb(audit.scan(&arguments.inputs, &arguments.exclude));
    results.absorb(rfs::run(&audit, &targets, Purpose::Scan).0);
    let verdict = output::conclude(&mut results, &arguments.report.criteria(Job::Scan), &arguments.report);
    // The process is about to end, and freeing everything piece by piece would only delay that.
    std::mem::forget((audit, results));
    Ok(verdict.exit_code())
}
