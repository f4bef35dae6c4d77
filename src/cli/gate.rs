//! `driftgate gate`.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use super::conclusion::conclude;
use super::flags::{InputFlags, ReportFlags, RuleFlags};
use super::{rfs, setup};
use crate::input::InputFile;
use crate::input::rfs::Purpose;
use crate::model::Job;
use crate::plan;
use crate::process::{interrupt, tool};
use crate::verdict::{Acceptance, Verdict};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate gate plan.json
  driftgate gate tfplan -- tofu apply tfplan
  driftgate gate tfplan --accept plan-destroys-data=aws_db_instance.old")]
pub struct Arguments {
    /// A plan, binary or in JSON, or the rfs:// address of one; - is standard input
    plan: PathBuf,
    /// Run on a pass, with no shell; its exit code is returned. A plan file must be among its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Let one finding through for this run; plan-mass-deletion takes no address
    #[arg(long, value_name = "RULE=ADDRESS", value_parser = acceptance)]
    accept: Vec<Acceptance>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

fn acceptance(text: &str) -> Result<Acceptance, &'static str> {
    let whole_stack = (*text == *plan::rules::MASS_DELETION.id).then_some((text, ""));
    let (rule, address) = text.split_once('=').or(whole_stack).ok_or("write it as RULE=ADDRESS")?;
    Ok(Acceptance { rule: rule.to_owned(), address: address.to_owned() })
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let Arguments { plan, command, accept, input, rules, report } = arguments;
    let target = rfs::target(&plan)?;
    let named_plan = command
        .split_first()
        .filter(|_| target.is_none())
        .map(|(_, words)| plan_among(&plan, words))
        .transpose()?;
    let program = command.first().map(PathBuf::from).filter(|program| tool::is_tool(program));
    let applied_in = changed_directory(&command).or(program.as_ref().map(|_| Path::new(".")));
    let applied_in = applied_in.and_then(|folder| folder.canonicalize().ok());
    // A plan is often kept outside the project, and where it is applied says better where that is.
    let place = applied_in.as_ref().unwrap_or(&plan);
    let (mut session, mut results) = setup::start(std::slice::from_ref(place), input, rules)?;
    session.options.tool = session.options.tool.or(program);
    session.options.applied_in = applied_in;
    let (judged, identity) = target.map_or_else(
        || (session.gate(&plan).into(), None),
        |target| rfs::run(&session, &[target], Purpose::Gate, None),
    );
    results.absorb(judged.results);
    let verdict = conclude(&session, &mut results, Job::Gate, &report, accept);
    let (Verdict::Pass, [program, words @ ..]) = (verdict, command.as_slice()) else {
        return Ok(verdict.exit_code());
    };
    let mut command = Command::new(program);
    if let Some(named_plan) = named_plan {
        let now =
            InputFile::read(&session.project, &named_plan).map_err(|problem| anyhow!(problem.message))?;
        ensure!(
            results.plans.first().is_some_and(|judged| judged.sha256 == now.sha256()),
            "the plan has changed since it was judged, so the command was not run"
        );
    } else {
        command.envs(rfs::environment(identity.context("no plan was judged, so the command was not run")?));
    }
    interrupt::check().context("the command was not run")?;
    hand_over(command.args(words)).with_context(|| format!("cannot run {}", program.display()))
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
    let _watch = interrupt::watch();
    Ok(command.status()?.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(u8::MAX))
}

fn changed_directory(words: &[OsString]) -> Option<&Path> {
    words.iter().find_map(|word| word.to_str()?.strip_prefix("-chdir=")).map(Path::new)
}

/// The argument that is the plan, as the command will find it. Without one, the command could deploy anything.
fn plan_among(plan: &Path, words: &[OsString]) -> Result<PathBuf> {
    let judged = plan.canonicalize().ok().filter(|judged| judged.is_file());
    let folder = changed_directory(words).unwrap_or(Path::new("."));
    let mut paths = words.iter().map(|word| folder.join(word));
    paths.find(|path| judged.is_some() && path.canonicalize().ok() == judged).with_context(|| {
        format!("the plan file {} must exist and be among the command's arguments, so that what runs is what was judged", plan.display())
    })
}
