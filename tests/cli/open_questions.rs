//! What may turn out either way never passes.

use serde_json::{Value, json};

use crate::support::Project;

fn verdicts(rule: &str, template: &str) -> Vec<String> {
    let template = format!("variable \"x\" {{}}\n{template}");
    Project::new(&[("main.tf", &template)]).report(&["scan"]).verdicts(rule)
}

#[test]
fn try_keeps_what_is_known_only_of_a_candidate_that_cannot_fail() {
    let volume = |encrypted: &str| {
        let others = "locals {\n  made = { on = true, id = var.x.id }\n}\nresource \"aws_ebs_volume\" \"maybe\" {\n  count = var.x\n  encrypted = true\n}\n";
        let volume = format!("{others}resource \"aws_ebs_volume\" \"a\" {{\n  encrypted = {encrypted}\n}}\n");
        verdicts("aws-ebs-unencrypted", &volume)
    };
    for open in [
        "try({ on = true, id = var.x.id }, { on = false }).on",
        "try({ on = true, id = \"a${var.x}\" }, { on = false }).on",
        "try(aws_ebs_volume.maybe[0], { encrypted = false }).encrypted",
        "try({ on = true, id = jsondecode(var.x) }, { on = false }).on",
        "try({ on = true, id = [for id in var.x : id] }, { on = false }).on",
        "try([aws_ebs_volume.maybe[0].encrypted], [false])[0]",
    ] {
        assert_eq!(volume(open), ["unknown aws_ebs_volume.a"], "{open}");
    }
    assert!(volume("try(local.made, { on = false }).on").is_empty());
}

fn versioning(meta: &str, bucket: &str) -> Vec<String> {
    let template = format!(
        r#"resource "random_pet" "name" {{}}
resource "aws_s3_bucket" "a" {{ bucket = random_pet.name.id }}
resource "aws_s3_bucket" "b" {{}}
resource "aws_s3_bucket_versioning" "v" {{
  {meta}
  bucket = {bucket}
  versioning_configuration {{ status = "Enabled" }}
}}"#
    );
    let lines = verdicts("aws-s3-versioning-off", &template);
    lines.iter().map(|line| line.replace("aws_s3_bucket.", "")).collect()
}

#[test]
fn a_link_counts_only_for_the_resource_that_it_surely_names() {
    assert_eq!(versioning("", "aws_s3_bucket.a.bucket"), ["fail b"]);
    assert_eq!(versioning("", "\"${aws_s3_bucket.b.id}-logs\""), ["fail a", "fail b"]);
    assert_eq!(versioning("", "var.x ? aws_s3_bucket.b.id : \"other\""), ["fail a", "unknown b"]);
    for choice in
        ["var.x ? aws_s3_bucket.a.id : aws_s3_bucket.b.id", "[aws_s3_bucket.a, aws_s3_bucket.b][var.x].id"]
    {
        assert_eq!(versioning("", choice), ["unknown a", "unknown b"], "{choice}");
    }
}

#[test]
fn a_pass_does_not_rest_on_an_instance_or_block_that_may_not_exist() {
    assert_eq!(versioning("count = var.x", "aws_s3_bucket.b.id"), ["fail a", "unknown b"]);
    let cluster = r#"resource "aws_eks_cluster" "a" {
  dynamic "encryption_config" {
    for_each = EACH
    content {
      resources = ["secrets"]
      provider { key_arn = "key" }
    }
  }
}"#;
    let cluster = |each| verdicts("aws-eks-secrets-no-customer-key", &cluster.replace("EACH", each));
    assert_eq!(cluster("var.x ? [1] : []"), ["unknown aws_eks_cluster.a"]);
    assert!(cluster("[1]").is_empty());
}

/// A plan that creates `KIND.a`, with one argument that is unknown and has these references.
fn plan(kind: &str, known: Value, argument: &str, references: &[&str]) -> String {
    let block =
        json!({"address": format!("{kind}.a"), "expressions": {argument: {"references": references}}});
    let change = json!({"actions": ["create"], "after": known, "after_unknown": {argument: true}});
    json!({
        "format_version": "1.2",
        "resource_changes": [{"mode": "managed", "type": kind, "name": "a", "change": change}],
        "configuration": {"root_module": {"resources": [block]}},
    })
    .to_string()
}

#[test]
fn a_template_that_cannot_have_made_the_plan_settles_nothing() {
    let known = json!({"type": "ingress", "protocol": "tcp", "from_port": 22, "to_port": 22});
    let plan = plan("aws_security_group_rule", known, "cidr_blocks", &["local.from"]);
    let gate = |from: &str, argument: &str| {
        let template = format!(
            "data \"aws_eip\" \"e\" {{}}\nlocals {{\n  from = {from}\n}}\nresource \"aws_security_group_rule\" \"a\" {{\n  cidr_blocks = {argument}\n}}\n"
        );
        let project = Project::new(&[("plan.json", &plan), ("main.tf", &template)]);
        project.report(&["gate", "plan.json"]).verdicts("aws-ec2-admin-port-open")
    };
    let host = "[\"${data.aws_eip.e.public_ip}/32\"]";
    assert!(gate(host, "local.from").is_empty());
    for (from, argument) in
        [("[\"10.0.0.0/8\"]", "local.from"), ("[]", "local.from"), ("null", "local.from"), ("1", host)]
    {
        assert_eq!(gate(from, argument), ["unknown aws_security_group_rule.a"], "{from} {argument}");
    }
}

#[test]
fn a_computed_argument_given_a_variable_may_be_null() {
    let rule = "# METADATA\n# custom: {id: keyed, severity: high, resources: [aws_ebs_volume]}\npackage keyed\n\ndeny contains \"no key\" if not data.driftgate.value.is_set(input.values, \"kms_key_id\")\n";
    let plan = plan("aws_ebs_volume", json!({"encrypted": true}), "kms_key_id", &["var.key"]);
    let project = Project::new(&[("plan.json", &plan), ("policy/keyed.rego", rule)]);
    let run = project.report(&["gate", "plan.json", "--policy", "policy"]);
    assert_eq!(run.verdicts("keyed"), ["unknown aws_ebs_volume.a"], "{run:?}");
}

#[test]
fn the_data_source_of_a_check_is_read() {
    let template = "check \"up\" {\n  data \"http\" \"a\" { url = \"u\" }\n}\n";
    let report = Project::new(&[("main.tf", template)]).run(&["inspect"]).json();
    assert_eq!(report["resources"][0]["address"], "data.http.a");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_that_is_not_searched_is_a_warning() {
    let project = Project::new(&[("envs/dev/main.tf", ""), ("stacks/prod/main.tf", "")]);
    std::os::unix::fs::symlink("../stacks/prod", project.root().join("envs/prod")).unwrap();
    let problems = project.report(&["scan", "envs"]).problems();
    assert!(matches!(&problems[..], [only] if only.starts_with("warning - envs/prod links")), "{problems:?}");
    assert!(project.report(&["scan"]).problems().is_empty());
}

#[test]
fn a_plan_is_not_taken_to_be_of_the_default_workspace() {
    let plan = plan("aws_iam_policy", json!({}), "policy", &["terraform.workspace"]);
    let template = r#"resource "aws_iam_policy" "a" {
  policy = jsonencode({ Statement = [{
    Sid = uuid(), Effect = "Allow", Resource = "*", Action = terraform.workspace == "prod" ? "*" : "s3:GetObject"
  }] })
}"#;
    let project = Project::new(&[("plan.json", &plan), ("main.tf", template)]);
    let gate = |flags: &[&str]| {
        project.report(&[&["gate", "plan.json"], flags].concat()).verdicts("aws-iam-policy-full-admin")
    };
    assert_eq!(gate(&[]), ["unknown aws_iam_policy.a"]);
    project.write(".terraform/environment", "prod");
    assert_eq!(gate(&[]), ["fail aws_iam_policy.a"]);
    assert!(gate(&["--workspace", "default"]).is_empty());
    project.remove(".terraform/environment");
    assert!(gate(&[]).is_empty());
}

#[test]
fn a_statement_is_not_narrowed_by_what_may_be_absent() {
    let role = |in_document: &str, in_statement: &str| {
        let template = format!(
            r#"resource "aws_iam_role" "a" {{ assume_role_policy = data.aws_iam_policy_document.d.json }}
data "aws_iam_policy_document" "d" {{
  {in_document}
  statement {{
    sid     = "a"
    actions = ["sts:AssumeRole"]
    principals {{
      type        = "AWS"
      identifiers = ["*"]
    }}
    {in_statement}
  }}
}}"#
        );
        verdicts("aws-iam-role-trusts-anyone", &template)
    };
    let condition = "dynamic \"condition\" {\nfor_each = EACH\ncontent {\ntest = \"StringEquals\"\nvariable = \"aws:PrincipalOrgID\"\nvalues = [\"o-1\"]\n}\n}";
    assert!(role("", &condition.replace("EACH", "[1]")).is_empty());
    assert_eq!(role("", &condition.replace("EACH", "var.x")), ["unknown aws_iam_role.a"]);
    let overrides = r#"override_policy_documents = [for each in var.x : jsonencode({ Statement = [{ Sid = "a", Effect = "Deny" }] })]"#;
    assert_eq!(role(overrides, ""), ["fail aws_iam_role.a"]);
}

#[test]
fn a_syntax_error_below_a_module_with_no_instance_is_reported() {
    let project = Project::new(&[
        ("main.tf", "module \"m\" {\n  source = \"./m\"\n  count = 0\n}\n"),
        ("m/main.tf", "module \"n\" { source = \"./n\" }\n"),
        ("m/n/main.tf", "resource {{\n"),
    ]);
    let run = project.report(&["scan"]);
    assert!(run.code == 2 && run.problems()[0].starts_with("error m/n/main.tf:1"), "{run:?}");
}

#[test]
fn a_state_in_the_flat_form_does_not_pass_for_want_of_its_blocks() {
    let resource = |kind: &str, flat: Value| json!({"mode": "managed", "type": kind, "name": "a", "instances": [{"attributes_flat": flat}]});
    let resources = [
        resource("aws_security_group", json!({"ingress.#": "1", "ingress.7.from_port": "22"})),
        resource("aws_ebs_volume", json!({"encrypted": "false"})),
    ];
    let state = json!({"version": 4, "resources": resources}).to_string();
    let run = Project::new(&[("state.json", &state)]).report(&["scan", "state.json"]);
    assert_eq!(run.verdicts("aws-ec2-admin-port-open"), ["unknown aws_security_group.a"]);
    assert_eq!(run.verdicts("aws-ebs-unencrypted"), ["fail aws_ebs_volume.a"]);
}
