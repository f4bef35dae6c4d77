//! `driftgate drift`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::conclusion::conclude;
use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::progress::Progress;
use super::{rfs, setup};
use crate::input::RefreshSettings;
use crate::input::rfs::Purpose;
use crate::model::{Job, Part};
use crate::rfs::Target;
use crate::run::{DriftInput, take_share};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate drift plan.json
  driftgate drift --refresh envs --exclude sandbox
  driftgate drift --state before.tfstate --live after.tfstate --template .")]
pub struct Arguments {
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
    /// Judge only part K of N of the stacks; `driftgate merge` joins the JSON reports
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
    pub fn usual_jobs(&self) -> usize {
        if self.refresh { 4 } else { 0 }
    }
}

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let targets = rfs::take_targets(&mut arguments.inputs)?;
    if arguments.refresh {
        return refresh(arguments, &targets);
    }
    let paths: Vec<PathBuf> = arguments.inputs.iter().chain(&arguments.state).cloned().collect();
    let (session, mut results) = setup::start(&paths, arguments.input, arguments.rules)?;
    let states =
        arguments.state.zip(arguments.live).map(|(recorded, live)| DriftInput::States { recorded, live });
    let mut inputs: Vec<DriftInput> =
        arguments.inputs.into_iter().map(DriftInput::Plan).chain(states).collect();
    let identity = |(DriftInput::Plan(path) | DriftInput::States { recorded: path, .. }): &DriftInput| {
        session.identity_of_file(path)
    };
    let mut elsewhere = inputs.clone();
    take_share(arguments.shard, &mut inputs, identity, &mut results);
    let own: FxHashSet<&DriftInput> = inputs.iter().collect();
    elsewhere.retain(|input| !own.contains(input));
    let mut read = session.read_for_drift(&inputs);
    read.absorb(rfs::run(&session, &targets, Purpose::Drift, arguments.shard).0);
    results.absorb(session.explain_drift(read, &elsewhere));
    Ok(conclude(&session, &mut results, Job::Drift, &arguments.report, Vec::new()).exit_code())
}

fn refresh(arguments: Arguments, targets: &[Target]) -> Result<u8> {
    let folders =
        if arguments.inputs.is_empty() && targets.is_empty() { vec![".".into()] } else { arguments.inputs };
    let workspace = arguments.input.workspace.clone().filter(|name| !name.is_empty());
    let settings = RefreshSettings { time_limit: arguments.timeout, workspace };
    let (session, mut results) = setup::start(&folders, arguments.input, arguments.rules)?;
    let (roots, searched) = session.roots(&folders, &arguments.exclude, arguments.shard);
    results.absorb(searched);
    let progress = Progress::new(roots.len());
    let mut read = session.refresh(&roots, &settings, &|stack, read| progress.finished(stack, read));
    drop(progress);
    read.absorb(rfs::run(&session, targets, Purpose::Refresh(arguments.timeout), arguments.shard).0);
    results.absorb(session.explain_drift(read, &[]));
    Ok(conclude(&session, &mut results, Job::Drift, &arguments.report, Vec::new()).exit_code())
}
