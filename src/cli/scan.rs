//! `driftgate scan`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{output, setup};
use crate::model::{Part, Safety};
use crate::report::Format;
use crate::run::{ScanTask, Session, Settings, Task};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate scan
  driftgate scan envs/prod --var-file envs/prod/prod.tfvars
  driftgate scan --changed-since origin/main --trust origin/main
  driftgate scan plan.json --output sarif=driftgate.sarif")]
pub(crate) struct Arguments {
    /// Folders to search for root modules, template files, packages, plans, states or rfs:// addresses; - is standard input
    #[arg(value_name = "INPUT", default_value = ".")]
    inputs: Vec<PathBuf>,
    /// Do not search what this pattern matches; it is written as in .gitignore
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Scan only the root modules that are affected by what changed since this git revision
    #[arg(long, value_name = "REF")]
    changed_since: Option<String>,
    /// Take the inputs for changed files of any kind, as a commit hook names them, and scan the stacks that they affect
    #[arg(long)]
    changed_files: bool,
    /// Check only part K of N of the stacks; `driftgate merge` joins the JSON reports
    #[arg(long, value_name = "K/N")]
    shard: Option<Part>,
    /// Check that RFS would accept each root module's folder as a package; a zip archive is always checked
    #[arg(long)]
    rfs: bool,
    /// Give SARIF results their verified fixes, which takes more time [default: true, but false in GitHub Actions]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    sarif_fixes: Option<bool>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<u8> {
    let Arguments {
        inputs,
        exclude,
        changed_since,
        changed_files,
        shard,
        rfs,
        sarif_fixes,
        input,
        rules,
        report,
    } = arguments;
    let task = Task::Scan(ScanTask { exclude, changed_since, changed_files, as_rfs_package: rfs });
    let session = Session::new(Settings { inputs, task, shard, ..setup::job(input, rules, &report) })?;
    let mut conclusion = session.run()?;
    // GitHub's code scanning shows no fixes.
    if report.output.has_format(Format::Sarif)
        && sarif_fixes.unwrap_or_else(|| !output::is_in_github_actions())
    {
        session.mend(&mut conclusion.results, Safety::Unsafe);
    }
    let verdict = output::publish(&mut conclusion, &report.output);
    // The process is about to end, and freeing everything piece by piece would only delay that.
    std::mem::forget((session, conclusion));
    Ok(verdict.exit_code())
}
