//! Awkward Rego gives the same value as a user's rule as it does in `opa eval`, or fails in both.
//!
//! Each case in `fixtures/rego/` defines `r`. Blank lines part them, except in `expressions.txt`, which has one a line.

use std::fs;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::programs::program;
use crate::support::{Project, Run, fixture, text};

fn values() -> Value {
    json!({
        "name": "web", "size": 10, "off": false, "default": "d", "list": [3, 1, 2], "steps": [0, 2, 2],
        "tags": {"env": "prod", "team": "a"}, "sizes": {"most": 4},
        "rules": [{"name": "ssh", "port": 22, "cidrs": ["0.0.0.0/0"]}, {"name": "any", "cidrs": ["10.0.0.0/8", "::/0"]}],
    })
}

/// The message, or `None` for a refusal or an error.
fn by_opa(project: &Project, flags: &[&str]) -> Option<String> {
    let mut opa = program("opa", project.root());
    let run =
        Run::of(opa.args(["eval", "-d", "rule.rego", "-i", "input.json", "data.mine.deny"]).args(flags), b"");
    (run.code == 0).then(|| text(&run.json()["result"][0]["expressions"][0]["value"][0]).to_owned())
}

/// An error is the list of problems.
fn by_driftgate(project: &Project) -> Result<String, Vec<String>> {
    let run = project.report(&["scan", "--no-builtin", "--policy", "rule.rego"]);
    match &run.findings("mine")[..] {
        [finding] if run.code == 1 => Ok(text(&finding["message"]).to_owned()),
        _ if run.code == 2 => Err(run.problems()),
        _ => Ok(format!("no message: {run:?}")),
    }
}

fn compare(cases: &[String], deny: &str, flags: &[&str]) {
    let values = values();
    let attributes: String =
        values.as_object().unwrap().iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
    let difference = |case: &String| {
        let head = "# METADATA\n# custom: {id: mine, severity: high, resources: [x_thing]}\npackage mine";
        let project = Project::new(&[
            ("rule.rego", &format!("{head}\n{case}\n{deny}\n")),
            ("input.json", &json!({"values": values}).to_string()),
            ("main.tf", &format!("resource \"x_thing\" \"a\" {{\n{attributes}}}\n")),
        ]);
        let (theirs, ours) = (by_opa(&project, flags), by_driftgate(&project));
        (theirs.as_ref() != ours.as_ref().ok())
            .then(|| format!("{case}\n  opa: {theirs:?}\n  ours: {ours:?}\n"))
    };
    let differences: Vec<String> = cases.par_iter().filter_map(difference).collect();
    assert!(
        differences.is_empty(),
        "{} of {} differ:\n{}",
        differences.len(),
        cases.len(),
        differences.join("\n")
    );
}

fn cases(file: &str, separator: &str) -> Vec<String> {
    let text = fs::read_to_string(fixture("rego").join(file)).unwrap();
    text.trim_end().split(separator).map(str::to_owned).collect()
}

const DENY: &str = r#"deny contains sprintf("%v", [[v | v := r]])"#;

#[test]
fn expressions_have_the_values_that_opa_gives() {
    let rules: Vec<String> =
        cases("expressions.txt", "\n").iter().map(|case| format!("r := {case}")).collect();
    compare(&rules, DENY, &[]);
}

#[test]
fn rules_in_version_1_mean_what_they_do_to_opa() {
    compare(&cases("v1.txt", "\n\n"), DENY, &[]);
}

#[test]
fn rules_in_version_0_mean_what_they_do_to_opa() {
    let deny = r#"deny[msg] { msg := sprintf("%v", [[v | v := r]]) }"#;
    compare(&cases("v0.txt", "\n\n"), deny, &["--v0-compatible"]);
}
