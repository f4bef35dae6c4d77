//! One file per command: flags in, library calls, exit code out.

mod completions;
mod conclusion;
mod drift;
mod flags;
mod gate;
mod inspect;
mod merge;
mod output;
mod policy;
mod progress;
mod protected;
mod rfs;
mod scan;
mod setup;
mod stand_in;
mod trust;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::verdict::Verdict;

/// Parsers and the Rego interpreter recurse as deep as their own limits allow.
const STACK_BYTES: usize = 32 << 20;

/// Policy as code and drift detection for Terraform and OpenTofu.
///
/// Exit code: 0 nothing blocks, 1 a finding blocks, 2 an error left the run incomplete.
#[derive(Parser)]
#[command(
    name = "driftgate",
    version,
    after_help = "Examples:
  driftgate scan                                  check every root module under this folder
  driftgate drift plan.json                       explain the drift that a plan records
  driftgate gate tfplan -- tofu apply tfplan      deploy only if the plan passes
  driftgate policy explain aws-ebs-unencrypted    why a rule matters, and how to satisfy it"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use [default: one per core]; with --refresh, stacks at once [default: 4]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Check templates, plans or state against the policies
    Scan(scan::Arguments),
    /// Explain the drift that plans record, or that lies between two states
    Drift(drift::Arguments),
    /// Decide whether a plan may be deployed, and deploy it only if so
    Gate(gate::Arguments),
    /// Print one stack's resources as JSON
    Inspect(inspect::Arguments),
    /// Join JSON reports, such as those of shards, into one
    Merge(merge::Arguments),
    /// List, explain, write and test rules
    #[command(subcommand)]
    Policy(policy::Command),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    // regorus makes and drops errors on its hot path, and with RUST_BACKTRACE set each would walk the stack.
    // The standard library reads the setting once.
    drop(temp_env::with_var("RUST_LIB_BACKTRACE", Some("0"), std::backtrace::Backtrace::capture));
    // A panic's message may quote the input.
    std::panic::set_hook(Box::new(|panic| {
        output::complain(&format!(
            "internal error at {}",
            panic.location().map(ToString::to_string).unwrap_or_default()
        ));
    }));
    let usual_jobs = if let Command::Drift(arguments) = &cli.command { arguments.usual_jobs() } else { 0 };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(cli.jobs.map_or(usual_jobs, NonZeroUsize::get))
        .stack_size(STACK_BYTES)
        .build();
    let run = || match cli.command {
        Command::Scan(arguments) => scan::run(arguments),
        Command::Drift(arguments) => drift::run(arguments),
        Command::Gate(arguments) => gate::run(arguments),
        Command::Inspect(arguments) => inspect::run(arguments),
        Command::Merge(arguments) => merge::run(arguments),
        Command::Policy(command) => policy::run(command),
        Command::Completions(arguments) => completions::run(&arguments),
    };
    let contained = || {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)).unwrap_or(Ok(Verdict::Error.exit_code()))
    };
    ExitCode::from(pool.map_err(anyhow::Error::from).and_then(|pool| pool.install(contained)).unwrap_or_else(
        |error| {
            output::complain(&format!("{error:#}"));
            Verdict::Error.exit_code()
        },
    ))
}
