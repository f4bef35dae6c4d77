//! Finds and runs OpenTofu or Terraform.

mod environment;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use super::child::{self, Ended, PrivateFolder, Stopped};
use crate::model::limits;
use crate::model::read::read_file;
use crate::template::Assignment;

const TOFU: &str = "tofu";
const TERRAFORM: &str = "terraform";
const MOST_HEADLINE_CHARS: usize = 200;

/// Whether a program's name says that it is one of the two.
pub fn is_tool(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| name == TOFU || name == TERRAFORM)
}

/// The named program, else those that are installed, with the one that initialised `root` first.
/// The paths are absolute, since the programs run in other folders.
pub(super) fn find(named: Option<&Path>, root: &Path) -> Result<Vec<PathBuf>, String> {
    let locate = |program: &Path| std::path::absolute(which::which(program).ok()?).ok();
    if let Some(named) = named {
        let found = locate(named).ok_or_else(|| format!("{} is not installed", named.display()))?;
        return Ok(vec![found]);
    }
    // The lock file opens by naming the command that wrote it.
    let lock = read_file(&root.join(".terraform.lock.hcl"), limits::SOURCE_BYTES).unwrap_or_default();
    let is_terraforms = memchr::memmem::find(&lock, b"\"terraform init\"").is_some();
    let names = if is_terraforms { [TERRAFORM, TOFU] } else { [TOFU, TERRAFORM] };
    let found: Vec<PathBuf> = names.iter().filter_map(|name| locate(Path::new(name))).collect();
    if found.is_empty() {
        return Err("neither tofu nor terraform is installed; install one, or name it with --tool".into());
    }
    Ok(found)
}

/// One program at work in one root module.
pub(super) struct Tool<'a> {
    pub program: &'a Path,
    pub root: &'a Path,
    pub folder: &'a PrivateFolder,
    pub assignments: &'a [Assignment],
    pub workspace: Option<&'a str>,
    pub deadline: Option<Instant>,
}

#[derive(Debug, thiserror::Error)]
#[error("`{command}` {reason}")]
pub(super) struct Failure {
    command: String,
    pub reason: Reason,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Reason {
    #[error(transparent)]
    Stopped(Stopped),
    #[error("failed: {0}")]
    Refused(Complaint),
}

/// The first error that a program printed. Only its headline: the detail may quote source or values.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{headline}")]
pub(super) struct Complaint {
    pub headline: String,
    /// Relative to the root module.
    pub place: Option<(PathBuf, usize)>,
}

impl Failure {
    pub fn complaint(&self) -> Option<&Complaint> {
        if let Reason::Refused(complaint) = &self.reason { Some(complaint) } else { None }
    }
}

impl Tool<'_> {
    /// Gives its standard output.
    pub fn run(&self, subcommand: &str, arguments: &[&str]) -> Result<Vec<u8>, Failure> {
        let name = self.program.file_stem().unwrap_or_default();
        let mut command = Command::new(self.program);
        command.args(subcommand.split(' ')).args(arguments).current_dir(self.root);
        // OpenTofu needs the variables whenever it reads a backend, a module source or an encryption key.
        let takes_variables = name == TOFU || matches!(subcommand, "init" | "plan");
        environment::prepare(&mut command, subcommand, takes_variables.then_some(self.assignments));
        command.envs(self.workspace.map(|workspace| ("TF_WORKSPACE", workspace)));
        let reason = match child::run(&mut command, self.folder, self.deadline) {
            Ok(Ended::Succeeded { stdout }) => return Ok(stdout),
            Ok(Ended::Failed { stderr }) => {
                Reason::Refused(Complaint::read(&String::from_utf8_lossy(&stderr)))
            }
            Err(stopped) => Reason::Stopped(stopped),
        };
        Err(Failure { command: format!("{} {subcommand}", name.display()), reason })
    }

    pub fn plan_file(&self) -> PathBuf {
        self.folder.path().join("tfplan")
    }

    pub fn show_plan(&self) -> Result<Vec<u8>, Failure> {
        self.run("show", &["-json", "-no-color", &self.plan_file().to_string_lossy()])
    }
}

impl Complaint {
    fn read(stderr: &str) -> Self {
        let mut lines = stderr.lines().map(|line| line.trim_start_matches('│').trim());
        let Some(headline) = lines.find_map(|line| line.strip_prefix("Error: ")) else {
            return Self { headline: "run it in that folder to see why".into(), place: None };
        };
        // A provider goes on to quote the service's answer, or the value that it refused.
        let cut = |text: &'_ str, at: &str| text.find(at).unwrap_or(text.len());
        let end = [":", ", got", " got ", "="].iter().map(|at| cut(headline, at)).min().unwrap_or(0);
        let headline = Some(headline[..end].trim_end_matches([' ', '.']))
            .filter(|headline| headline.chars().count() <= MOST_HEADLINE_CHARS)
            .unwrap_or("run it in that folder to see why");
        let place = lines.take(3).find_map(|line| {
            let (file, rest) = line.strip_prefix("on ")?.split_once(" line ")?;
            Some((file.into(), rest.split([',', ':']).next()?.parse().ok()?))
        });
        Self { headline: headline.into(), place }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_keeps_the_headline_and_place_and_no_value() {
        let stderr = "\nError: expected mode to be one of [\"a\"], got FAKE-1\n\n  with x.y,\n  \
                      on net/main.tf line 12, in resource \"x\" \"y\":\n  12: mode = \"FAKE-1\"\n";
        let headline = "expected mode to be one of [\"a\"]".into();
        assert_eq!(Complaint::read(stderr), Complaint { headline, place: Some(("net/main.tf".into(), 12)) });
        assert_eq!(Complaint::read("│ Error: reading queue (q): token FAKE-2").headline, "reading queue (q)");
        assert!(!Complaint::read("panic: Error: FAKE-3").headline.contains("FAKE"));
    }
}
