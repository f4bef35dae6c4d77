//! A user's rule cannot carry a secret into a report, and one that reads none keeps its words.

use serde_json::json;

use crate::support::{FORMATS, Project, Run, text};

const TEMPLATE: &str = r#"
variable "open" {}
variable "marked" {
  sensitive = true
  default   = "fake-Marked"
}
resource "aws_db_instance" "a" {
  password   = "FAKE pass/word"
  engine     = "mysql"
  extra      = sensitive({ FAKEkeyOfMap = 1 })
  identifier = "${upper(var.marked)}-${var.open}"
  tags       = { stage = "production", note = upper(var.marked) }
}
resource "aws_lambda_function" "b" {
  environment {
    variables = { STAGE = "production", HOOK = "FAKE-environment" }
  }
}
"#;

const WITHHELD: &str = "the message is withheld, since the rule read a secret";

fn resource_rule(body: &str) -> String {
    format!(
        "# METADATA\n# custom: {{id: own, severity: high, resources: [aws_db_instance]}}\npackage own\n\n{body}\n"
    )
}

fn plan_policy(message: &str) -> String {
    format!(
        "package main\ndeny contains {message} if {{\n  some r in input.resource_changes\n  \
         r.type == \"aws_db_instance\"\n  v := r.change.after\n}}\n"
    )
}

/// Checks every format for the secret, as it is and as the rules below change it.
fn scan(project: &Project, input: &str, policy: &str) -> Run {
    project.write("policy/p.rego", policy);
    let run =
        project.run_all_formats(&["scan", input, "--no-builtin", "--policy", "policy", "--format", "json"]);
    for output in FORMATS.map(|format| project.read(&format!("out/{format}"))).iter().chain([&run.stderr]) {
        let output = output.to_lowercase();
        assert!(!["fake", "ekaf", "46414b45"].iter().any(|it| output.contains(it)), "{policy}: {output}");
    }
    run
}

fn message(run: &Run) -> String {
    text(&run.json()["findings"][0]["message"]).to_owned()
}

#[test]
fn a_changed_secret_reaches_no_message_key_or_place() {
    let project = Project::new(&[("main.tf", TEMPLATE)]);
    let changes = [
        "lower(v.password)",
        "hex.encode(v.password)",
        "concat(\"\", object.keys(v.extra))",
        "strings.reverse(v.tags.note)",
        "concat(\"\", [c | some c in split(v.password, \" \")])",
        "lower(json.marshal(v.tags))",
        "lower(data.driftgate.value.spelt(v.identifier))",
        "sprintf(\"%s\", [v.identifier])",
    ];
    for change in changes {
        let finding = format!("{{\"msg\": {change}, \"key\": {change}, \"path\": [\"engine\"]}}");
        let run =
            scan(&project, ".", &resource_rule(&format!("deny contains {finding} if v := input.values")));
        assert_eq!((run.code, &*message(&run)), (1, WITHHELD), "{change}");
        assert_eq!(message(&scan(&project, ".", &plan_policy(change))), WITHHELD, "{change}");
    }
    let by_path = "deny contains {\"msg\": \"m\", \"path\": [lower(input.values.password)]}";
    assert_eq!(message(&scan(&project, ".", &resource_rule(by_path))), "m");
    let by_place = "{\"msg\": \"m\", \"_loc\": {\"file\": lower(v.password)}}";
    assert_eq!(message(&scan(&project, ".", &plan_policy(by_place))), "m");
    let from_environment = "package main\ndeny contains lower(v) if walk(input.planned_values, [[_, _, _, _, _, _, _, \"HOOK\"], v])";
    assert_eq!(message(&scan(&project, ".", from_environment)), WITHHELD);
}

#[test]
fn a_message_that_holds_no_secret_is_kept() {
    let project = Project::new(&[("main.tf", TEMPLATE)]);
    let cases = [
        ("upper(concat(\" in \", [v.engine, v.tags.stage]))", "true", "MYSQL IN PRODUCTION"),
        (
            "sprintf(\"%s is weak\", [input.address])",
            "contains(v.password, \"word\")",
            "aws_db_instance.a is weak",
        ),
        ("sprintf(\"%s is weak\", [v.password])", "contains(v.password, \"word\")", "(sensitive) is weak"),
        ("upper(v.engine)", "v.password", "MYSQL"),
    ];
    for (made, condition, expected) in cases {
        let rule = resource_rule(&format!(
            "deny contains {{\"msg\": {made}}} if {{ v := input.values; {condition} }}"
        ));
        assert_eq!(message(&scan(&project, ".", &rule)), expected);
    }
    let both = plan_policy("m").replace(
        "  v :=",
        "  some m in [upper(r.change.after.engine), lower(r.change.after.password)]\n  v :=",
    );
    assert_eq!(message(&scan(&project, ".", &both)), format!("MYSQL; {WITHHELD}"));
}

#[test]
fn a_real_plan_gives_no_secret_away_through_its_variables_or_configuration() {
    let change = json!({
        "actions": ["create"], "after": {"engine": "mysql", "db_name": "FAKE-marked"}, "after_sensitive": {"db_name": true},
    });
    let plan = json!({
        "format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {"root_module": {}},
        "variables": {"x": {"value": "FAKE-unused"}},
        "resource_changes": [{
            "address": "aws_db_instance.a", "mode": "managed", "type": "aws_db_instance", "name": "a", "change": change,
        }],
        "configuration": {
            "provider_config": {"aws": {"name": "aws", "expressions": {"secret_key": {"constant_value": "FAKE-key"}}}},
            "root_module": {"variables": {"x": {"sensitive": true, "default": "FAKE-default"}}},
        },
    });
    let project = Project::new(&[("plan.json", &plan.to_string())]);
    for part in
        ["v", "input.variables", "input.configuration.provider_config", "input.configuration.root_module"]
    {
        let run = scan(&project, "plan.json", &plan_policy(&format!("lower(json.marshal({part}))")));
        assert_eq!(message(&run), WITHHELD, "{part}");
    }
    assert_eq!(message(&scan(&project, "plan.json", &plan_policy("upper(v.engine)"))), "MYSQL");
}

#[test]
fn an_error_or_a_print_shows_no_secret() {
    let project = Project::new(&[("main.tf", TEMPLATE)]);
    let body = "o[k] := n if { k := concat(\"\", [\"error: \", lower(V.password)]); print(k); some n in [1, 2] }\n\
                deny contains \"m\" if o";
    let policy = format!("package main\n{}", body.replace('V', "input.resource_changes[0].change.after"));
    for policy in [resource_rule(&body.replace('V', "input.values")), policy] {
        assert_eq!(scan(&project, ".", &policy).code, 2);
    }
}

#[test]
fn a_baseline_holds_withheld_messages_and_notices_one_more() {
    let project =
        Project::new(&[("main.tf", TEMPLATE), ("policy/p.rego", &plan_policy("lower(v.password)"))]);
    let arguments = ["scan", "--no-builtin", "--policy", "policy"];
    let baselined = || project.run(&[&arguments[..], &["--baseline", "old.json"]].concat()).code;
    project.write("old.json", project.report(&arguments).stdout);
    assert_eq!(baselined(), 0);
    let current = project.read("old.json");
    // Version 0.1.0 wrote the message itself.
    project.edit_json("old.json", |report| report["findings"][0]["keys"] = json!(["fake pass/word"]));
    assert_eq!(baselined(), 0);
    project.write("policy/p.rego", plan_policy("[lower(v.password), hex.encode(v.password)][_]"));
    assert_eq!(baselined(), 1);
    project.write("old.json", current);
    assert_eq!(baselined(), 1);
}
