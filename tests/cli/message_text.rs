//! What a message or a key says has no bearing on a verdict.

use crate::support::Project;

const TEMPLATE: &str = r#"
variable "x" {}
resource "aws_security_group" "a" {
  ingress { cidr_blocks = ["0.0.0.0/0", var.x] }
}
"#;

#[test]
fn rego_syntax_inside_a_message_is_only_text() {
    let project = Project::new(&[("main.tf", TEMPLATE)]);
    for words in ["open", "HIGH | open", "a else := b", "close it if you can", "see input", "a] = b"] {
        // `in` as a name needs version 0 with no keywords.
        let body = format!(
            "{{\n  in := input.resource_changes[_]\n  in.change.after.ingress[_].cidr_blocks[_] == \"0.0.0.0/0\"\n  \
             msg := sprintf(\"%s: {words}\", [in.address])\n}}"
        );
        project.write(
            "policy/p.rego",
            format!("package main\ndeny[msg] {body}\nwarn[\"{words}\"] {{ false }} {{ true }}\n"),
        );
        let run = project.report(&["scan", "--no-builtin", "--policy", "policy"]);
        assert_eq!(run.verdicts("main.deny"), ["fail aws_security_group.a"], "{words}");
        assert_eq!(run.verdicts("main.warn"), ["fail "], "{words}");
    }
}

#[test]
fn a_key_that_looks_like_an_unknown_count_is_only_a_key() {
    let verdicts = |key: &str| {
        let template = format!(
            "resource \"aws_vpc\" \"a\" {{\n  for_each = toset([\"{key}\", \"other\"])\n}}\n\
             resource \"aws_flow_log\" \"a\" {{\n  vpc_id = aws_vpc.a[\"{key}\"].id\n}}\n"
        );
        let report = Project::new(&[("main.tf", &template)]).report(&["scan"]).json();
        assert_ne!(report["summary"]["failures"], 0);
        report["summary"].clone()
    };
    assert_eq!(verdicts("a[*]"), verdicts("a"));
}
