//! Runs the outside programs.

use std::path::Path;
use std::process::Command;

use crate::support::{Project, Run};

/// With update checks and metadata look-ups off, and credentials that only a mock accepts.
pub fn program(name: &str, directory: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(directory).envs(QUIET);
    command
}

pub const TOOLS: [&str; 2] = ["tofu", "terraform"];

pub const QUIET: [(&str, &str); 5] = [
    ("CHECKPOINT_DISABLE", "1"),
    ("TF_IN_AUTOMATION", "1"),
    ("AWS_EC2_METADATA_DISABLED", "true"),
    ("AWS_ACCESS_KEY_ID", "FAKE-access-key"),
    ("AWS_SECRET_ACCESS_KEY", "FAKE-secret-key"),
];

/// Gives its standard output, and panics unless it succeeds.
pub fn succeed(name: &str, directory: &Path, arguments: &[&str]) -> String {
    let run = Run::of(program(name, directory).args(arguments), b"");
    assert_eq!(run.code, 0, "{name} {arguments:?}\n{}\n{}", run.stdout, run.stderr);
    run.stdout
}

pub fn init(directory: &Path) {
    let plugins =
        std::env::var("DRIFTGATE_TEST_PLUGINS").expect("DRIFTGATE_TEST_PLUGINS is not set; see .ci/run");
    succeed("tofu", directory, &["init", "-no-color", "-input=false", "-plugin-dir", &plugins]);
}

/// Leaves `tfplan` and `plan.json` in an initialised project.
pub fn plan(project: &Project, arguments: &[&str]) {
    succeed(
        "tofu",
        project.root(),
        &[&["plan", "-no-color", "-input=false", "-out=tfplan"], arguments].concat(),
    );
    project.write("plan.json", succeed("tofu", project.root(), &["show", "-json", "tfplan"]));
}
