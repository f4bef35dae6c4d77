//! `driftgate drift`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{output, setup};
use crate::model::Part;
use crate::run::{Session, Settings, Task};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate drift plan.json
  driftgate drift --refresh envs --exclude sandbox
  driftgate drift --state before.tfstate --live after.tfstate --template .
  driftgate drift --refresh --inventory query.json")]
pub(crate) struct Arguments {
    /// Plans, binary or in JSON, or rfs:// addresses; - is standard input. With --refresh, folders to search for root modules [default: .]
    #[arg(value_name = "INPUT", required_unless_present_any = ["state", "refresh"])]
    inputs: Vec<PathBuf>,
    /// Plan each root module with tofu or terraform, and each rfs:// stack with RFS; no state is written or locked
    #[arg(long, conflicts_with_all = ["state", "template"])]
    refresh: bool,
    /// With --refresh: do not search what this pattern matches; it is written as in .gitignore
    #[arg(long, value_name = "GLOB", requires = "refresh")]
    exclude: Vec<String>,
    /// With --refresh: the time limit for each stack, in seconds or such as 90s, 20m or 1h
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = duration)]
    timeout: Duration,
    /// A state as it was recorded
    #[arg(long, value_name = "FILE", requires = "live")]
    state: Option<PathBuf>,
    /// The same state after a refresh
    #[arg(long, value_name = "FILE", requires = "state")]
    live: Option<PathBuf>,
    /// Report the objects in this listing of the cloud, or in rfs://REGION/inventory, that no stack manages
    #[arg(long, value_name = "FILE")]
    inventory: Vec<PathBuf>,
    /// Check only part K of N of the stacks; `driftgate merge` joins the JSON reports
    #[arg(long, value_name = "K/N")]
    shard: Option<Part>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

fn duration(text: &str) -> Result<Duration, humantime::DurationError> {
    text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))
}

impl Arguments {
    /// Zero is one per core. A refresh mostly waits, and is bound by the memory that its providers take.
    pub(crate) fn usual_jobs(&self) -> usize {
        if self.refresh { 4 } else { 0 }
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<u8> {
    let Arguments {
        mut inputs,
        refresh,
        exclude,
        timeout,
        state,
        live,
        inventory,
        shard,
        input,
        rules,
        report,
    } = arguments;
    if refresh && inputs.is_empty() {
        inputs.push(".".into());
    }
    let task = if refresh {
        Task::Refresh { exclude, time_limit: timeout }
    } else {
        Task::Drift { states: state.zip(live) }
    };
    let session = Session::new(Settings {
        inputs,
        inventories: inventory,
        task,
        shard,
        ..setup::job(input, rules, &report)
    })?;
    Ok(output::publish(&mut session.run()?, &report.output).exit_code())
}
