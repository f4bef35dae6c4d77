//! `driftgate gate`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{output, setup};
use crate::plan;
use crate::run::{Session, Settings, Task};
use crate::verdict::Acceptance;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate gate plan.json
  driftgate gate tfplan -- tofu apply tfplan
  driftgate gate tfplan --accept plan-destroys-data=aws_db_instance.old")]
pub(crate) struct Arguments {
    /// A plan, binary or in JSON, or the rfs:// address of one; - is standard input
    plan: PathBuf,
    /// Run on a pass, with no shell; its exit code is returned. A plan file must be among its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Let one finding through for this run; plan-mass-deletion and plan-over-budget take no address
    #[arg(long, value_name = "RULE=ADDRESS", value_parser = acceptance)]
    accept: Vec<Acceptance>,
    /// RFS's price estimate for the plan, saved to a file [default: asked of RFS, for an rfs:// plan]
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

fn acceptance(text: &str) -> Result<Acceptance, &'static str> {
    let whole_stack = [&plan::rules::MASS_DELETION, &plan::rules::OVER_BUDGET]
        .iter()
        .any(|rule| *rule.id == *text)
        .then_some((text, ""));
    let (rule, address) = text.split_once('=').or(whole_stack).ok_or("write it as RULE=ADDRESS")?;
    Ok(Acceptance { rule: rule.to_owned(), address: address.to_owned() })
}

pub(crate) fn run(arguments: Arguments) -> Result<u8> {
    let Arguments { plan, command, accept, prices, input, rules, report } = arguments;
    let session = Session::new(Settings {
        inputs: vec![plan],
        task: Task::Gate { command, accepted: accept, prices },
        ..setup::job(input, rules, &report)
    })?;
    let mut conclusion = session.run()?;
    let verdict = output::publish(&mut conclusion, &report.output);
    match session.deploy_command(&conclusion)? {
        Some(mut command) => {
            hand_over(&mut command).with_context(|| format!("cannot run {}", command.get_program().display()))
        }
        None => Ok(verdict.exit_code()),
    }
}

/// The command takes this process over, so that each signal reaches it just once. Were we to wait and pass signals
/// on, one sent to the whole group would arrive twice, and a second one makes an apply quit without saving its state.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<u8> {
    let _ = io::Write::flush(&mut io::stdout());
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<u8> {
    // The console sends Ctrl-C to the command too.
    let _watch = crate::process::interrupt::watch();
    Ok(command.status()?.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(u8::MAX))
}
