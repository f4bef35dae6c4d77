//! `driftgate inspect`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::flags::{InputFlags, RuleFlags};
use super::{output, rfs, setup};
use crate::input::InputFile;
use crate::model::{Code, Diagnostic, FileRole, Level, Stack, Stage};
use crate::redact::Secrets;
use crate::report::inspection;
use crate::run::Session;
use crate::template::{evaluate, is_module_file};
use crate::verdict::Verdict;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  driftgate inspect envs/prod --var-file envs/prod/prod.tfvars")]
pub struct Arguments {
    /// A root module's folder, an AOS template, a package, a plan, a state or an rfs:// address; - is standard input
    #[arg(default_value = ".")]
    input: PathBuf,
    /// Print secrets in clear
    #[arg(long)]
    show_sensitive: bool,
    #[command(flatten)]
    flags: InputFlags,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let rules = RuleFlags { no_builtin: true, ..RuleFlags::default() };
    let (session, set_up) = setup::start(std::slice::from_ref(&arguments.input), arguments.flags, rules)?;
    let stack = one_stack(&session, &arguments.input).unwrap_or_else(|problem| Stack {
        problems: vec![problem],
        ..Stack::new(".".into(), Stage::Template)
    });
    let secrets = Secrets::of(&stack);
    let unread = stack.unread_modules.iter().map(|module| {
        session.project.warning(
            Code::UnreadModule,
            format!("{} was not read: {}", module.address, module.reason),
            module.call,
        )
    });
    let problems = set_up.problems.into_iter().chain(stack.problems.iter().cloned()).chain(unread);
    let problems: Vec<Diagnostic> =
        problems.map(|problem| Diagnostic { message: secrets.scrub(&problem.message), ..problem }).collect();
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

/// A folder, or a template file in it, is that root module alone.
pub fn one_stack(session: &Session, input: &Path) -> Result<Stack, Diagnostic> {
    if let Some(target) = rfs::target(input)
        .map_err(|error| Diagnostic::error(Code::UnsuitableInput, error.to_string(), None))?
    {
        return rfs::one_stack(session, &target);
    }
    let Session { project, options, .. } = session;
    let is_template =
        input.is_file() && is_module_file(&input.file_name().unwrap_or_default().to_string_lossy());
    let folder = if is_template {
        std::path::absolute(input).ok().and_then(|file| Some(file.parent()?.to_owned()))
    } else {
        Some(input.to_owned())
    };
    let Some(directory) =
        folder.and_then(|folder| folder.canonicalize().ok()).filter(|folder| folder.is_dir())
    else {
        return Ok(InputFile::read(project, input)?.load(project, options)?.0);
    };
    let (module, path) = (project.module(&directory, FileRole::Template), project.relative(&directory));
    if module.anchor.is_none() {
        return Err(Diagnostic::error(
            Code::NoTerraformFiles,
            format!("there are no Terraform files in {path}"),
            None,
        ));
    }
    Ok(evaluate(project, &module, options.stack_name.clone().unwrap_or(path), &options.inputs, None).stack)
}
