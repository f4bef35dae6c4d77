//! The rule contract, through `--policy`.

use serde_json::json;

use crate::support::{Project, Run, place};

fn rule(custom: &str, body: &str) -> String {
    format!("# METADATA\n# custom: {{id: mine, severity: high, {custom}}}\npackage mine\n\n{body}\n")
}

fn scan(rule: &str, template: &str) -> Run {
    Project::new(&[("policy/rule.rego", rule), ("main.tf", template)]).report(&[
        "scan",
        "--no-builtin",
        "--policy",
        "policy",
    ])
}

#[test]
fn a_rule_passes_fails_or_is_unknown() {
    let owner = rule(
        "resources: [aws_s3_*]",
        r#"deny contains {"msg": "no owner", "path": ["tags"]} if not input.values.tags.owner"#,
    );
    let template = r#"
variable "x" {}
resource "aws_s3_bucket" "owned" { tags = { owner = "a", other = var.x } }
resource "aws_s3_bucket" "bare" {}
resource "aws_s3_bucket" "sure" { tags = { other = var.x } }
resource "aws_s3_bucket" "whole" { tags = var.x }
resource "aws_s3_bucket" "leaf" { tags = { owner = var.x } }
resource "aws_s3_bucket" "referring" { tags = { owner = aws_s3_bucket.bare.id } }
data "aws_s3_bucket" "not_managed" {}
"#;
    let expected = [
        "fail aws_s3_bucket.bare",
        "fail aws_s3_bucket.sure",
        "unknown aws_s3_bucket.leaf",
        "unknown aws_s3_bucket.whole",
    ];
    assert_eq!(scan(&owner, template).verdicts("mine"), expected);
}

#[test]
fn an_unknown_does_not_hide_a_sure_failure() {
    let group = |name: &str, cidrs: &str| {
        format!(
            "resource \"aws_security_group\" \"{name}\" {{\n  ingress {{\n    from_port = 22\n    to_port = 22\n    protocol = \"tcp\"\n    cidr_blocks = {cidrs}\n  }}\n}}\n"
        )
    };
    let groups = [
        ("beside", r#"[var.x, "0.0.0.0/0"]"#),
        ("joined", r#"concat(var.list, ["0.0.0.0/0"])"#),
        ("tried", r#"try([var.x, "0.0.0.0/0"], [])"#),
        ("host", r#"["${aws_eip.a.public_ip}/32"]"#),
        ("only", "[var.x]"),
    ];
    let template = groups.map(|(name, cidrs)| group(name, cidrs)).concat()
        + "variable \"x\" {}\nvariable \"list\" {}\nresource \"aws_eip\" \"a\" {}\n";
    let verdicts =
        Project::new(&[("main.tf", &template)]).report(&["scan"]).verdicts("aws-ec2-admin-port-open");
    let expected = [("fail", "beside"), ("fail", "joined"), ("fail", "tried"), ("unknown", "only")];
    assert_eq!(verdicts, expected.map(|(status, name)| format!("{status} aws_security_group.{name}")));
}

const LOGGED: &str = r#"deny contains {"msg": "no log"} if {
	not has_log
}

has_log if input.related.logs[_].address"#;

#[test]
fn relations_follow_references_through_modules_and_keys_or_equal_values() {
    let logged = rule(
        "resources: [aws_s3_bucket], related: {logs: {types: [aws_s3_bucket_logging], by: bucket}}",
        LOGGED,
    );
    let project = Project::new(&[
        ("policy/rule.rego", &logged),
        ("log/main.tf", "variable \"of\" {}\nresource \"aws_s3_bucket_logging\" \"a\" { bucket = var.of }\n"),
        (
            "main.tf",
            r#"
variable "name" {}
resource "aws_s3_bucket" "each" { for_each = toset(["a", "b"]) }
module "log" {
  source = "./log"
  of     = aws_s3_bucket.each["a"].id
}
resource "aws_s3_bucket" "named" { bucket = "named" }
resource "aws_s3_bucket_logging" "named" { bucket = "named" }
resource "aws_s3_bucket" "unset" { bucket = "${var.name}-x" }
resource "aws_s3_bucket_logging" "unset" { bucket = "${var.name}-x" }
"#,
        ),
    ]);
    assert_eq!(
        project.report(&["scan", "--no-builtin", "--policy", "policy"]).verdicts("mine"),
        [r#"fail aws_s3_bucket.each["b"]"#]
    );
}

#[test]
fn a_link_that_cannot_be_resolved_is_unknown_and_not_empty() {
    let logged = rule(
        "resources: [aws_s3_bucket], related: {logs: {types: [aws_s3_bucket_logging], by: bucket}}",
        LOGGED,
    );
    let template = "variable \"x\" {}\nresource \"aws_s3_bucket\" \"a\" {}\nresource \"aws_s3_bucket_logging\" \"a\" { bucket = var.x }\n";
    assert_eq!(scan(&logged, template).verdicts("mine"), ["unknown aws_s3_bucket.a"]);
}

#[test]
fn a_relation_can_take_two_hops() {
    let related = "related: {subnets: {types: [aws_subnet], by: vpc_id}, hosts: {types: [aws_instance], by: subnet_id, via: subnets}}";
    let hosts = rule(
        &format!("resources: [aws_vpc], {related}"),
        r#"deny contains {"msg": "m", "key": host.address} if host := input.related.subnets[_].related.hosts[_]"#,
    );
    let template = r#"
resource "aws_vpc" "a" { count = 2 }
resource "aws_subnet" "a" { vpc_id = aws_vpc.a[1].id }
resource "aws_instance" "a" { subnet_id = aws_subnet.a.id }
"#;
    let findings = scan(&hosts, template).findings("mine");
    assert_eq!(
        (findings.len(), &findings[0]["address"], &findings[0]["keys"]),
        (1, &json!("aws_vpc.a[1]"), &json!(["aws_instance.a"]))
    );
}

#[test]
fn literals_are_what_the_template_itself_says() {
    let literal = rule(
        "resources: [x_thing]",
        r#"deny contains {"msg": "m", "path": literal.path} if some literal in input.literals"#,
    );
    let template = r#"
variable "defaulted" { default = "a" }
variable "supplied" { default = "b" }
locals { named = "c" }
resource "y_other" "a" { value = "d" }
resource "x_thing" "a" {
  direct    = "e"
  defaulted = var.defaulted
  local     = local.named
  supplied  = var.supplied
  referring = y_other.a.value
  empty     = ""
}"#;
    let project = Project::new(&[
        ("policy/rule.rego", &literal),
        ("main.tf", template),
        ("terraform.tfvars", "supplied = \"f\""),
    ]);
    let run = project.report(&["scan", "--no-builtin", "--policy", "policy"]);
    assert_eq!(run.findings("mine")[0]["keys"], json!(["defaulted", "direct", "local"]));
}

#[test]
fn values_have_the_providers_types_and_aliases_are_resolved() {
    let typed = rule(
        "resources: [aws_lb_listener]",
        r#"deny contains {"msg": input.type, "path": ["port"]} if input.values.port == 80"#,
    );
    let finding =
        &scan(&typed, "resource \"aws_alb_listener\" \"a\" {\n  port = \"80\"\n}\n").findings("mine")[0];
    assert_eq!(
        (&finding["address"], &finding["message"], place(&finding["location"])),
        (&json!("aws_alb_listener.a"), &json!("aws_lb_listener"), "main.tf:2".into())
    );
}

#[test]
fn one_rule_serves_template_plan_and_state_unless_it_says_otherwise() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    let body = r#"deny contains {"msg": input.stage} if input.values.cidr_block == "10.21.0.0/16""#;
    let stages = |custom: &str| {
        project.write("policy/rule.rego", rule(custom, body));
        let stage = |input| {
            project.report(&["scan", input, "--no-builtin", "--policy", "policy"]).findings("mine").pop()
        };
        [".", "plan.json", "state.json"]
            .into_iter()
            .filter_map(stage)
            .map(|finding| finding["message"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(stages("resources: [aws_vpc]"), ["template", "plan", "state"]);
    assert_eq!(stages("resources: [aws_vpc], stages: [state]"), ["state"]);
}

#[test]
fn a_broken_rule_is_an_error_at_its_line_and_loses_no_other_result() {
    let project = Project::new(&[("main.tf", "resource \"aws_ebs_volume\" \"a\" {}\n")]);
    let faults = [
        ("deny contains x if {\n\tx := := 1\n}", "error policy/rule.rego:6 "),
        ("x := 1\n\nx := 2\n\ndeny contains \"m\" if x", "rule mine could not judge aws_ebs_volume.a"),
        ("deny contains {\"message\": \"m\"} if true", "string `msg`"),
        ("deny contains \"m\" if count(numbers.range(1, 1000000000)) > 0", "the limit"),
    ];
    for (body, wanted) in faults {
        project.write("policy/rule.rego", rule("resources: [aws_ebs_volume]", body));
        let run = project.report(&["scan", "--policy", "policy"]);
        assert!(run.code == 2 && run.problems()[0].contains(wanted), "{:?}", run.problems());
        assert_eq!(run.verdicts("aws-ebs-unencrypted").len(), 1);
    }
}
