//! OpenTofu and the AWS provider check what `fix` makes of the rules' examples.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::programs::{init, program};
use crate::support::examples::mended;
use crate::support::{Project, Run};

/// Each template is a module. Those for AWS are called, and the others only formatted.
fn project<'a>(templates: impl Iterator<Item = (&'a String, &'a String)>) -> Project {
    let (project, mut calls) = (Project::new(&[]), String::new());
    let required = "terraform {\n  required_providers {\n    aws = { source = \"registry.terraform.io/hashicorp/aws\" }\n  }\n}\n";
    for (at, (id, template)) in templates.enumerate() {
        project.write(&format!("{id}-{at}/main.tf"), template);
        if id.starts_with("aws-") && !template.contains("variable \"") && !template.contains("provider \"") {
            project.write(&format!("{id}-{at}/versions.tf"), required);
            calls += &format!("module \"m{at}\" {{\n  source = \"./{id}-{at}\"\n}}\n");
        }
    }
    project.write("main.tf", calls + required);
    project
}

/// The files that are not formatted, and the errors of the others.
fn complaints(project: &Project) -> BTreeSet<String> {
    let tofu = |arguments: &[&str]| Run::of(program("tofu", project.root()).args(arguments), b"");
    init(project.root());
    let report = tofu(&["validate", "-json"]).json();
    let errors = report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
    let errors =
        errors.map(|it: &Value| format!("{} {} {}", it["range"]["filename"], it["summary"], it["detail"]));
    errors.chain(tofu(&["fmt", "-check", "-recursive"]).stdout.lines().map(str::to_owned)).collect()
}

#[test]
fn a_mended_example_is_as_well_formatted_and_as_valid_as_it_was() {
    let by_rule = mended();
    let all = || by_rule.iter().flat_map(|(id, changed)| changed.iter().map(move |both| (id, both)));
    // It shows that the provider reads the modules.
    let invalid = ("aws-invalid".to_owned(), "resource \"aws_ecr_repository\" \"a\" {}\n".to_owned());
    let before =
        complaints(&project(all().map(|(id, (old, _))| (id, old)).chain([(&invalid.0, &invalid.1)])));
    let after = complaints(&project(all().map(|(id, (_, new))| (id, new))));
    assert!(before.iter().any(|it| it.contains("Missing required argument")), "{before:#?}");
    assert_eq!(&after - &before, BTreeSet::new());
}
