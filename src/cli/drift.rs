//! `driftgate drift`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{output, session};
use crate::audit::DriftInput;
use crate::model::Job;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate drift plan.json
  driftgate drift --state before.tfstate --live after.tfstate --template .")]
pub struct Arguments {
    /// Plans, binary or in JSON; - is standard input
    #[arg(value_name = "INPUT", required_unless_present = "state")]
    inputs: Vec<PathBuf>,
    /// A state as it was recorded
    #[arg(long, value_name = "FILE", requires = "live")]
    state: Option<PathBuf>,
    /// The same state after a refresh
    #[arg(long, value_name = "FILE", requires = "state")]
    live: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let paths: Vec<PathBuf> = arguments.inputs.iter().chain(&arguments.state).cloned().collect();
    let (audit, mut results) = session::start(&paths, arguments.input, arguments.rules)?;
    let states =
        arguments.state.zip(arguments.live).map(|(recorded, live)| DriftInput::States { recorded, live });
    let inputs: Vec<DriftInput> = arguments.inputs.into_iter().map(DriftInput::Plan).chain(states).collect();
    results.absorb(audit.drift(&inputs));
    Ok(output::conclude(&mut results, &arguments.report.criteria(Job::Drift), &arguments.report).exit_code())
}
