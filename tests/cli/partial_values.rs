//! What is known of an unknown still decides a rule, and what is not never does.

use crate::support::Project;

fn verdicts(rule: &str, template: &str) -> Vec<String> {
    let run = Project::new(&[("main.tf", template)]).report(&["scan"]);
    assert!(run.problems().iter().all(|problem| problem.contains("is not known")), "{:?}", run.problems());
    run.verdicts(rule).iter().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

/// The verdict on a role whose trust policy is `policy`, in which `WHO` is the principal.
fn trust(policy: &str, around: &str, who: &str) -> Vec<String> {
    let role = format!("resource \"aws_iam_role\" \"a\" {{\n  assume_role_policy = {policy}\n}}\n{around}");
    let others = "variable \"x\" {}\nresource \"aws_iam_user\" \"u\" {}\n";
    verdicts("aws-iam-role-trusts-anyone", &(role.replace("WHO", who) + others))
}

#[test]
fn a_policy_is_judged_however_it_was_built_around_an_unknown() {
    let encoded = r#"jsonencode({ Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { AWS = [aws_iam_user.u.arn, "WHO"] } }] })"#;
    let heredoc = "<<-E\n{\"Statement\": {\"Effect\": \"Allow\", \"Action\": \"sts:AssumeRole\", \"Principal\": {\"AWS\": [\"${aws_iam_user.u.arn}\", \"WHO\"]}}}\nE";
    let document = |meta: &str| {
        format!(
            "data \"aws_iam_policy_document\" \"d\" {{\n{meta}\nstatement {{\nactions = [\"sts:AssumeRole\"]\nprincipals {{\ntype = \"AWS\"\nidentifiers = [aws_iam_user.u.arn, \"WHO\"]\n}}\n}}\n}}\n"
        )
    };
    let filled = format!(
        "replace({}, \"_USER_ARN_\", aws_iam_user.u.arn)",
        encoded.replace("aws_iam_user.u.arn", "\"_USER_ARN_\"")
    );
    let ways = [
        (encoded, String::new()),
        (heredoc, String::new()),
        (&filled, String::new()),
        ("data.aws_iam_policy_document.d.json", document("")),
        ("replace(data.aws_iam_policy_document.d.json, \"_USER_ARN_\", var.x)", document("")),
        ("data.aws_iam_policy_document.d[0].json", document("count = var.x")),
    ];
    for (policy, around) in ways {
        assert_eq!(trust(policy, &around, "*"), ["fail"], "{policy}");
        assert_eq!(trust(policy, &around, "${var.x}"), ["unknown"], "{policy}");
        assert!(trust(policy, &around, "arn:aws:iam::111122223333:root").is_empty(), "{policy}");
    }
}

#[test]
fn a_reference_is_set_unless_what_it_refers_to_may_not_exist() {
    let topic = |key: &str| {
        let keys = "variable \"x\" {}\nresource \"aws_kms_key\" \"sure\" {}\nresource \"aws_kms_key\" \"maybe\" {\n  count = var.x\n}\n";
        verdicts(
            "aws-sns-unencrypted",
            &format!("{keys}resource \"aws_sns_topic\" \"a\" {{\n  kms_master_key_id = {key}\n}}\n"),
        )
    };
    for set in ["aws_kms_key.sure.arn", "try(aws_kms_key.sure.arn, null)", "aws_kms_key.maybe[0].arn"] {
        assert!(topic(set).is_empty(), "{set}");
    }
    for open in [
        "var.x",
        "try(aws_kms_key.maybe[0].arn, null)",
        "one(aws_kms_key.maybe[*].arn)",
        "var.x ? aws_kms_key.sure.arn : null",
    ] {
        assert_eq!(topic(open), ["unknown"], "{open}");
    }
}

#[test]
fn a_block_that_the_template_leaves_empty_may_be_filled_by_the_provider() {
    let template = r#"
resource "azurerm_kubernetes_cluster" "a" {
  dynamic "kubelet_identity" {
    for_each = []
    content {}
  }
}
resource "terraform_data" "a" {
  input = azurerm_kubernetes_cluster.a.kubelet_identity[0].object_id
}"#;
    let report = Project::new(&[("main.tf", template)]).run(&["inspect"]).json();
    assert_eq!(
        (&report["problems"], &report["resources"][1]["unknown"]),
        (&serde_json::json!([]), &serde_json::json!([["input"]]))
    );
}

/// OpenTofu gives `"3"` if the other argument turns out to be a string, and `3` if it is a number.
#[test]
fn a_number_beside_an_unknown_of_any_type_may_yet_become_text() {
    let template =
        "variable \"x\" {}\nresource \"terraform_data\" \"a\" {\n  input = coalesce(3, var.x)\n}\n";
    let stack = Project::new(&[("main.tf", template)]).run(&["inspect", "."]).json();
    assert_eq!(stack["resources"][0]["unknown"], serde_json::json!([["input"]]));
}
