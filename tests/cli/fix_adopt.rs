//! `driftgate fix --adopt`, on composed plans. The estate of the second tier has a real plan check it.

use serde_json::{Value, json};

use crate::support::plan::{Plan, with};
use crate::support::{Project, Run};

/// The plan of an object that was as `recorded`, and that these edits by hand have changed.
fn drifted(address: &str, recorded: &Value, edits: &Value) -> Plan {
    let live = with(recorded, edits);
    Plan::default().change(address, &["update"], &live, recorded).drifted(address, recorded, &live)
}

fn adopt(project: &Project, more: &[&str]) -> Run {
    let run = project.run(&[&["fix", "plan.json", "--adopt", "--write"], more].concat());
    let again = project.run(&[&["fix", "plan.json", "--adopt"], more].concat());
    assert!(
        run.code == 0 && again.stdout.is_empty() && !again.stderr.contains("not be enough"),
        "{run:#?} {again:#?}"
    );
    run
}

#[test]
fn a_live_value_goes_into_the_variables_file_of_the_plans_own_environment() {
    let template = "variable \"days\" {}\nresource \"aws_cloudwatch_log_group\" \"a\" {\n  retention_in_days = var.days\n}\n";
    let plan = drifted(
        "aws_cloudwatch_log_group.a",
        &json!({"id": "a", "retention_in_days": 400}),
        &json!({"retention_in_days": 731}),
    );
    let plan = plan.configured("aws_cloudwatch_log_group.a", &["retention_in_days"]);
    let plan =
        with(&serde_json::from_str(&plan.text()).unwrap(), &json!({"variables": {"days": {"value": 400}}}))
            .to_string();
    let project = Project::new(&[
        ("main.tf", template),
        ("dev.tfvars", "days = 365\n"),
        ("prod.tfvars", "days = 400\n"),
        ("plan.json", &plan),
    ]);
    adopt(&project, &[]);
    assert_eq!(
        ["main.tf", "dev.tfvars", "prod.tfvars"].map(|it| project.read(it)),
        [template, "days = 365\n", "days = 731\n"]
    );
}

#[test]
fn a_tag_is_added_beside_shared_ones_and_stays_text() {
    let template = |tags: &str| {
        format!(
            "locals {{\n  tags = {{ a = \"b\" }}\n}}\nresource \"aws_vpc\" \"a\" {{\n  tags = {tags}\n}}\nresource \"aws_vpc\" \"b\" {{\n  tags = local.tags\n}}\n"
        )
    };
    let recorded = json!({"id": "a", "tags": {"a": "b"}});
    let plan = drifted("aws_vpc.a", &recorded, &json!({"tags": {"a": "b", "c d": "${file(\"x\")}"}}))
        .keep("aws_vpc.b", &recorded);
    let project = Project::new(&[("main.tf", &template("local.tags")), ("plan.json", &plan.text())]);
    adopt(&project, &[]);
    assert_eq!(project.read("main.tf"), template(r#"merge(local.tags, { "c d" = "$${file(\"x\")}" })"#));
}

#[test]
fn blocks_come_and_go_and_one_that_breaks_a_rule_needs_unsafe() {
    let rule = |port: u16, range: &str| json!({"from_port": port, "to_port": port, "protocol": "tcp", "cidr_blocks": [range], "description": ""});
    let block = |port: u16, range: &str| {
        format!(
            "\n  ingress {{\n    cidr_blocks = [\"{range}\"]\n    from_port   = {port}\n    protocol    = \"tcp\"\n    to_port     = {port}\n  }}\n"
        )
    };
    let template =
        |blocks: String| format!("resource \"aws_security_group\" \"a\" {{\n  name = \"a\"\n{blocks}}}\n");
    let recorded =
        json!({"id": "sg-1", "name": "a", "ingress": [rule(1, "10.0.0.0/8"), rule(2, "10.0.0.0/8")]});
    let plan = drifted(
        "aws_security_group.a",
        &recorded,
        &json!({"ingress": [rule(1, "10.0.0.0/8"), rule(22, "0.0.0.0/0")]}),
    );
    let before = template(block(1, "10.0.0.0/8") + &block(2, "10.0.0.0/8"));
    let project = Project::new(&[("main.tf", &before), ("plan.json", &plan.text())]);
    assert!(
        adopt(&project, &[])
            .stderr
            .contains("needs --unsafe, since the live value breaks aws-ec2-admin-port-open")
    );
    assert_eq!(project.read("main.tf"), before);
    adopt(&project, &["--unsafe"]);
    assert_eq!(project.read("main.tf"), template(block(1, "10.0.0.0/8") + &block(22, "0.0.0.0/0")));
}

#[test]
fn no_secret_is_written_even_with_unsafe() {
    let template = "resource \"aws_lambda_function\" \"a\" {\n  description = \"a\"\n  environment {\n    variables = { A = \"b\" }\n  }\n}\n";
    let recorded = json!({"id": "a", "description": "a", "environment": [{"variables": {"A": "b"}}]});
    let edits = json!({"description": "postgres://u:FAKE-word-1234@db.example/x", "environment": [{"variables": {"A": "b", "DB_PASSWORD": "FAKE-other-5678"}}]});
    let project = Project::new(&[
        ("main.tf", template),
        ("plan.json", &drifted("aws_lambda_function.a", &recorded, &edits).text()),
    ]);
    let run = adopt(&project, &["--unsafe"]);
    assert!(run.stderr.contains("may hold a secret") && !run.stderr.contains("FAKE"), "{run:#?}");
    assert_eq!(project.read("main.tf"), template);
}

#[test]
fn unmanaged_objects_get_import_blocks_with_names_that_are_free() {
    let template =
        "provider \"aws\" {\n  region = \"eu-west-1\"\n}\nresource \"aws_cloudwatch_log_group\" \"app\" {}\n";
    let arn = |region: &str, name: &str| json!({"ResourceARN": format!("arn:aws:logs:{region}:111122223333:log-group:{name}")});
    let listing =
        json!({"ResourceTagMappingList": [arn("eu-west-1", "/app"), arn("us-east-1", "1")]}).to_string();
    let plan = Plan::default().keep("aws_cloudwatch_log_group.app", &json!({"id": "own"})).text();
    let project = Project::new(&[("main.tf", template), ("plan.json", &plan), ("listing.json", &listing)]);
    adopt(&project, &["--inventory", "listing.json"]);
    let block = |name: &str, id: &str| {
        format!("import {{\n  to = aws_cloudwatch_log_group.{name}\n  id = \"{id}\"\n}}\n")
    };
    assert_eq!(project.read("imports.tf"), block("app_2", "/app") + "\n" + &block("_1", "1@us-east-1"));
}
