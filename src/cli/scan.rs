//! `driftgate scan`.

use std::path::PathBuf;

use anyhow::Result;

use super::conclusion::conclude;
use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{rfs, setup};
use crate::input::rfs::Purpose;
use crate::model::{Code, Diagnostic, Job, Part};
use crate::run::Scope;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate scan
  driftgate scan envs/prod --var-file envs/prod/prod.tfvars
  driftgate scan --changed-since origin/main --trust origin/main
  driftgate scan plan.json --output sarif=driftgate.sarif")]
pub struct Arguments {
    /// Folders to search for root modules, template files, packages, plans, states or rfs:// addresses; - is standard input
    #[arg(value_name = "INPUT", default_value = ".")]
    inputs: Vec<PathBuf>,
    /// Do not search what this pattern matches; it is written as in .gitignore
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Scan only the root modules that are affected by what changed since this git revision
    #[arg(long, value_name = "REF")]
    changed_since: Option<String>,
    /// Judge only part K of N of the stacks; `driftgate merge` joins the JSON reports
    #[arg(long, value_name = "K/N")]
    shard: Option<Part>,
    /// Check that RFS would accept each root module's folder as a package; a zip archive always is checked
    #[arg(long)]
    rfs: bool,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let is_archive = |input: &PathBuf| input.extension().is_some_and(|extension| extension == "zip");
    let are_packages = arguments.rfs || arguments.inputs.iter().all(is_archive);
    let targets = rfs::take_targets(&mut arguments.inputs)?;
    let (mut session, mut results) = setup::start(&arguments.inputs, arguments.input, arguments.rules)?;
    session.options.as_rfs_package = arguments.rfs;
    if !session.rules.can_scan(are_packages) && results.problems.is_empty() {
        results.problems.push(Diagnostic::error(
            Code::EmptySelection,
            "no rule is left to run, so nothing would be checked",
            None,
        ));
    }
    let changed_since = arguments.changed_since.as_deref();
    let scope = Scope { excludes: &arguments.exclude, changed_since, ..Scope::default() };
    results.absorb(session.scan(&arguments.inputs, scope, arguments.shard));
    results.absorb(rfs::run(&session, &targets, Purpose::Scan, arguments.shard).0.results);
    let verdict = conclude(&session, &mut results, Job::Scan, &arguments.report, Vec::new());
    // The process is about to end, and freeing everything piece by piece would only delay that.
    std::mem::forget((session, results));
    Ok(verdict.exit_code())
}
