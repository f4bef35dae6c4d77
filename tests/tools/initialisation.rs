//! What real OpenTofu and Terraform need before they plan or show: `init`, and the variables that it reads.

use std::fs;

use crate::programs::{QUIET, TOOLS, init, succeed};
use crate::support::{Project, Run, driftgate};

const RESOURCE: &str = "resource \"terraform_data\" \"a\" {}\n";

fn run(project: &Project, tool: &str, arguments: &[&str]) -> Run {
    let plugins = std::env::var("DRIFTGATE_TEST_PLUGINS").unwrap();
    let mut command = driftgate(project.root());
    command.args(arguments).args(["--format=json", "--tool", tool]).envs(QUIET);
    let run = Run::of(command.env("TF_CLI_ARGS_init", format!("-plugin-dir={plugins}")), b"");
    assert!(!run.stdout.contains("FAKE") && !run.stderr.contains("FAKE"), "{run:?}");
    run
}

#[track_caller]
fn assert_judged(run: &Run) {
    assert_eq!((run.code, run.problems(), run.json()["summary"]["resources"].as_u64()), (0, vec![], Some(1)));
}

fn calling(source: &str) -> String {
    format!("module \"m\" {{\n  source = {source}\n}}\n")
}

#[test]
fn init_is_run_again_when_a_module_has_changed_or_gone() {
    for tool in TOOLS {
        let project = Project::new(&[("one/main.tf", RESOURCE), ("two/main.tf", RESOURCE)]);
        project.write("root/main.tf", calling("\"../one\""));
        let root = project.root().join("root");
        succeed(tool, &root, &["init"]);
        succeed(tool, &root, &["apply", "-auto-approve"]);
        project.write("root/main.tf", calling("\"../two\""));
        assert_judged(&run(&project, tool, &["drift", "--refresh", "root"]));
        assert!(project.read("root/.terraform/modules/modules.json").contains("../two"));
        fs::remove_dir_all(root.join(".terraform/modules")).unwrap();
        assert_judged(&run(&project, tool, &["drift", "--refresh", "root"]));
        project.write("root/backend.tf", "terraform {\n  backend \"local\" {}\n}\n");
        assert_judged(&run(&project, tool, &["drift", "--refresh", "root"]));
    }
}

#[test]
fn init_is_run_again_when_a_provider_is_new_or_gone() {
    let project = Project::new(&[("main.tf", RESOURCE)]);
    init(project.root());
    succeed("tofu", project.root(), &["apply", "-auto-approve"]);
    project.write("aws.tf", "terraform {\n  required_providers {\n    aws = { source = \"registry.terraform.io/hashicorp/aws\" }\n  }\n}\n");
    assert_judged(&run(&project, "tofu", &["drift", "--refresh"]));
    fs::remove_dir_all(project.root().join(".terraform/providers")).unwrap();
    assert_judged(&run(&project, "tofu", &["drift", "--refresh"]));
}

/// Applies and plans with `name=value`. Then reads the plan, and refreshes a workspace, with each form of it.
fn assert_variable_is_passed_on(project: &Project, tool: &str, name: &str, value: &str) {
    project.write("given.tfvars", format!("{name} = \"{value}\"\n"));
    let assignment = format!("{name}={value}");
    for command in [&["init"][..], &["apply", "-auto-approve"], &["plan", "-out=tfplan"]] {
        succeed(tool, project.root(), &[command, &["-var", &assignment]].concat());
    }
    let without = run(project, tool, &["gate", "tfplan"]);
    assert!(without.code == 2 && without.problems()[0].contains("--var"), "{without:?}");
    assert_judged(&run(project, tool, &["gate", "tfplan", "--var", &assignment, "--var", "undeclared=FAKE"]));
    project.write("terraform.tfstate.d/blue/terraform.tfstate", project.read("terraform.tfstate"));
    for flags in [["--var", &assignment], ["--var-file", "given.tfvars"]] {
        for command in [&["gate", "tfplan"][..], &["drift", "--refresh", "--workspace=blue"]] {
            assert_judged(&run(project, tool, &[command, &flags].concat()));
        }
    }
}

#[test]
fn a_passphrase_in_a_variable_opens_an_encrypted_plan() {
    let encryption = r#"
      variable "passphrase" { sensitive = true }
      terraform {
        encryption {
          key_provider "pbkdf2" "k" { passphrase = var.passphrase }
          method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
          plan { method = method.aes_gcm.m }
        }
      }"#;
    let project = Project::new(&[("main.tf", RESOURCE), ("encryption.tf", encryption)]);
    assert_variable_is_passed_on(&project, "tofu", "passphrase", "FAKE-sixteen-letters");
}

/// Terraform's `workspace list` has no `-var`, so this also tries a subcommand that refuses them.
#[test]
fn a_const_variable_reaches_terraforms_show() {
    let template =
        calling("\"./${var.folder}\"") + "variable \"folder\" {\n  type  = string\n  const = true\n}\n";
    let project = Project::new(&[("main.tf", &template), ("one/main.tf", RESOURCE)]);
    assert_variable_is_passed_on(&project, "terraform", "folder", "one");
}
