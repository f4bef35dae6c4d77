//! `driftgate inspect`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{InputFlags, RuleFlags};
use super::{output, setup};
use crate::model::Level;
use crate::report::inspection;
use crate::run::{Session, Settings};
use crate::verdict::Verdict;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  driftgate inspect envs/prod --var-file envs/prod/prod.tfvars")]
pub(crate) struct Arguments {
    /// A root module's folder, an AOS template, a package, a plan, a state or an rfs:// address; - is standard input
    #[arg(default_value = ".")]
    input: PathBuf,
    /// Print secrets in clear
    #[arg(long)]
    show_sensitive: bool,
    #[command(flatten)]
    flags: InputFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<u8> {
    let rules = RuleFlags { no_builtin: true, ..RuleFlags::default() };
    let session = Session::new(Settings {
        inputs: vec![arguments.input.clone()],
        ..setup::settings(arguments.flags, rules)
    })?;
    let (stack, secrets, problems) = session.inspect(&arguments.input);
    output::print(|out| {
        inspection::write(&stack, &problems, (!arguments.show_sensitive).then_some(&secrets), out)
    })?;
    Ok(if problems.iter().any(|problem| problem.level == Level::Error) {
        Verdict::Error
    } else {
        Verdict::Pass
    }
    .exit_code())
}
