//! One file per command: flags in, library calls, exit code out.

mod baseline;
mod completions;
mod drift;
mod fetch;
mod fix;
mod flags;
mod gate;
mod init;
mod inspect;
mod inventory;
mod logging;
mod merge;
mod output;
mod policy;
mod progress;
mod scan;
mod setup;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::run::{Pool, Threads, record_panic};
use crate::verdict::Verdict;

/// Policy as code and drift detection for Terraform and OpenTofu.
///
/// Exit code: 0 nothing blocks, 1 a finding blocks, 2 an error left the run incomplete.
#[derive(Parser)]
#[command(
    name = "driftgate",
    version,
    after_help = "Examples:
  driftgate init                                  set up a repository, so that only new findings block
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
    /// Say on standard error what was chosen: project root, configuration, stacks, template, workspace, tool
    #[arg(long, short, global = true)]
    verbose: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Write driftgate.toml with the stacks that are found, and a baseline of today's findings
    Init(init::Arguments),
    /// Check templates, plans or state against the policies
    Scan(scan::Arguments),
    /// Explain the drift that plans record, or that lies between two states
    Drift(drift::Arguments),
    /// Decide whether a plan may be deployed, and deploy it only if so
    Gate(gate::Arguments),
    /// Mend findings in the templates, or adopt drift into them
    Fix(fix::Arguments),
    /// Write the baseline again from a whole scan, and say what came and went
    Baseline(baseline::Arguments),
    /// Write the query with which Terraform lists an AWS account, for `drift --inventory`
    Inventory(inventory::Arguments),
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
    #[cfg(unix)]
    restart_without_error_backtraces();
    // The allocator asks for huge pages, and clearing them is about a third of a small scan's time and memory.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(true);
    let cli = Cli::parse();
    logging::enable(cli.verbose);
    // The usual hook prints the whole message, which may quote the input.
    std::panic::set_hook(Box::new(|panic| {
        output::complain(&format!("internal error {}", record_panic(panic)))
    }));
    let usual_jobs = if let Command::Drift(arguments) = &cli.command { arguments.usual_jobs() } else { 0 };
    let pool =
        Pool::new(cli.jobs.or(NonZeroUsize::new(usual_jobs)).map_or(Threads::OnePerCore, Threads::Count));
    let run = || match cli.command {
        Command::Init(arguments) => init::run(arguments),
        Command::Baseline(arguments) => baseline::run(arguments),
        Command::Scan(arguments) => scan::run(arguments),
        Command::Drift(arguments) => drift::run(arguments),
        Command::Gate(arguments) => gate::run(arguments),
        Command::Inspect(arguments) => inspect::run(arguments),
        Command::Inventory(arguments) => inventory::run(arguments),
        Command::Fix(arguments) => fix::run(arguments),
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

/// regorus backtracks by making and dropping errors. With `RUST_BACKTRACE` set each walks the stack, which can
/// double the time of a scan.
/// Only `RUST_LIB_BACKTRACE` turns that off, and a process cannot safely change its own environment.
#[cfg(unix)]
fn restart_without_error_backtraces() {
    use std::env;
    use std::os::unix::process::CommandExt;

    let is_on = env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    let mut words = env::args_os();
    if is_on
        && env::var_os("RUST_LIB_BACKTRACE").is_none()
        && let (Ok(program), Some(name)) = (env::current_exe(), words.next())
    {
        // If it fails, this process does the job, only more slowly.
        drop(
            std::process::Command::new(program).arg0(name).args(words).env("RUST_LIB_BACKTRACE", "0").exec(),
        );
    }
}
