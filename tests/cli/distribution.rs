//! What surrounds the program: completions, the GitHub Action's script and a closed pipe.

use std::process::Stdio;

use crate::support::{Project, Run, driftgate, repository};

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let run = Project::new(&[]).run(&["completions", shell]);
        assert!(run.code == 0 && run.stdout.contains("gate") && run.stdout.contains("fail-on"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_verdict() {
    let project = Project::new(&[("main.tf", "resource \"aws_ebs_volume\" \"a\" {\n  count = 2000\n}\n")]);
    let mut command = driftgate(project.root());
    command
        .args(["scan", "--format", "json", "--fail-on", "low"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[cfg(unix)]
#[test]
fn the_action_passes_each_line_as_one_argument_and_records_the_exit_code() {
    let project = Project::new(&[]);
    project.write("my stack; $(x)/main.tf", Project::from_fixture("demo").read("main.tf"));
    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_driftgate")).parent().unwrap();
    let mut script = std::process::Command::new("bash");
    script
        .arg(repository().join(".github/action/run"))
        .current_dir(project.root())
        .env_remove("GITHUB_STEP_SUMMARY");
    script.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    script.envs([("COMMAND", "scan"), ("SARIF_FILE", "out.sarif"), ("GITHUB_OUTPUT", "outputs")]);
    let run = Run::of(script.env("ARGUMENTS", "my stack; $(x)\n--fail-on=low\n"), b"");
    assert!(run.code == 1 && run.stdout.contains("::error file=my stack; $(x)/main.tf,"), "{run:?}");
    assert_eq!(project.read("outputs"), "exit-code=1\n");
    assert!(project.read("out.sarif").contains("aws-ec2-admin-port-open"));
}
