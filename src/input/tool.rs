//! Runs OpenTofu or Terraform.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

const PROGRAMS: [&str; 2] = ["tofu", "terraform"];

/// Whether a program's name says that it is one of the two.
pub fn is_tool(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| PROGRAMS.iter().any(|known| name == *known))
}

/// `show -json`. Each program refuses the other's plans, so with none named, both are tried.
pub fn show_json(program: Option<&Path>, directory: &Path, plan: &Path) -> Result<Vec<u8>, String> {
    let mut reasons = Vec::new();
    for program in program.map_or_else(|| PROGRAMS.map(Path::new).to_vec(), |program| vec![program]) {
        let mut command = Command::new(program);
        command.args(["show", "-json", "-no-color"]).arg(plan).current_dir(directory);
        match command.env("CHECKPOINT_DISABLE", "1").stdin(Stdio::null()).output() {
            Ok(output) if output.status.success() => return Ok(output.stdout),
            Ok(output) => {
                reasons.push(format!("{} says: {}", program.display(), first_error(&output.stderr)))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                reasons.push(format!("{} is not installed", program.display()))
            }
            Err(error) => reasons.push(format!("{} cannot be run: {error}", program.display())),
        }
    }
    Err(format!(
        "{}. Run this in the initialised root module, or give the output of `show -json`",
        reasons.join("; ")
    ))
}

/// Only the headline: the detail under it may quote source or values.
pub fn first_error(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let headline = text
        .lines()
        .find_map(|line| line.split_once("Error: "))
        .map_or("it failed", |(_, headline)| headline);
    headline.split(':').next().unwrap_or(headline).trim().to_owned()
}
