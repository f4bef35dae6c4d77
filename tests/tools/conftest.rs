//! Plan policies mean the same to conftest.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::programs::program;
use crate::support::{Project, Run, fixture, text};

const STACKS: [&str; 4] =
    ["refresh-noise-only", "secrets-and-identity", "template-replaces-data", "web-stack-tampered"];

/// `RULE SEVERITY MESSAGE`.
type Messages = BTreeSet<String>;

fn policies() -> Vec<String> {
    let path = |folder: &str| fixture("conftest").join(folder).to_str().unwrap().to_owned();
    vec!["--policy".into(), path("policy"), "--data".into(), path("data")]
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn by_conftest(project: &Project, plan: &str) -> Messages {
    let mut command = program("conftest", project.root());
    command
        .args(["test", plan, "--all-namespaces", "--rego-version", "v0", "--output", "json"])
        .args(policies());
    let mut messages = Messages::new();
    for namespace in items(&Run::of(&mut command, b"").json()) {
        for (list, severity) in [("failures", "high"), ("warnings", "low")] {
            messages.extend(items(&namespace[list]).iter().map(|result| {
                let rule = text(&result["metadata"]["query"]).trim_start_matches("data.");
                format!("{rule} {severity} {}", text(&result["msg"]))
            }));
        }
    }
    messages
}

fn by_driftgate(project: &Project, input: &str) -> Messages {
    let policies = policies();
    let arguments = ["scan", input, "--no-builtin"].into_iter().chain(policies.iter().map(String::as_str));
    let report = project.report(&arguments.collect::<Vec<_>>()).json();
    assert!(items(&report["problems"]).iter().all(|problem| problem["level"] != "error"), "{report:#}");
    let failures = items(&report["findings"]).iter().filter(|finding| finding["status"] == "fail");
    let lines = failures.flat_map(|finding| {
        let (rule, severity) = (text(&finding["rule"]), text(&finding["severity"]));
        items(&finding["keys"]).iter().map(move |key| format!("{rule} {severity} {}", text(key)))
    });
    lines.collect()
}

#[test]
fn ten_policies_give_the_same_messages_on_real_plans() {
    let mut packages = BTreeSet::new();
    for stack in STACKS {
        let project = Project::from_fixture(&format!("drift/{stack}"));
        for plan in ["plan.json", "refresh-plan.json"] {
            let expected = by_conftest(&project, plan);
            assert_eq!(by_driftgate(&project, plan), expected, "{stack}/{plan}");
            packages.extend(expected.iter().map(|line| line.split('.').next().unwrap().to_owned()));
        }
    }
    assert_eq!(packages.len(), 10, "each policy must say something: {packages:?}");
}

#[test]
fn a_template_gets_the_messages_that_conftest_gives_the_plan_that_creates_it() {
    for stack in ["template-replaces-data", "web-stack-tampered"] {
        let project = Project::from_fixture(&format!("drift/{stack}"));
        // With no account to ask, nothing can be imported.
        let providers = project.read("providers.tf").replace("provider \"aws\" {", OFFLINE_PROVIDER);
        project.write("providers.tf", providers);
        if stack == "template-replaces-data" {
            let import = "import {\n  to = aws_s3_bucket.uploads\n  id = \"example-orders-uploads\"\n}";
            project.write("main.tf", project.read("main.tf").replace(import, ""));
        }
        crate::programs::init(project.root());
        crate::programs::plan(&project, &[]);
        let main_file = if stack == "web-stack-tampered" { "network.tf" } else { "main.tf" };
        let expected = by_conftest(&project, "plan.json");
        let expected: Messages = expected.iter().map(|line| line.replace("plan.json", main_file)).collect();
        assert_eq!(by_driftgate(&project, "."), expected, "{stack}");
    }
}

const OFFLINE_PROVIDER: &str = "provider \"aws\" {\n  skip_requesting_account_id = true";
