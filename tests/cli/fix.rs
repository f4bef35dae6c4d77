//! `driftgate fix` on templates. `tests/tools/fix.rs` has OpenTofu check its output.

use serde_json::Value;

use crate::support::{Project, Run, text};

const KEY: &str = "resource \"aws_kms_key\" \"a\" {\n  enable_key_rotation = false\n}\n";
const FROM_VARIABLE: &str = "resource \"aws_kms_key\" \"a\" {\n  enable_key_rotation = var.rotate\n}\n";
const DEFAULT_OFF: &str = "variable \"rotate\" {\n  default = false\n}\n";
const WAIVER: &str = "[[waiver]]\nrule = \"aws-kms-rotation-off\"\nreason = \"kept\"\n";

/// Writes, and checks that a second run has nothing to do.
#[track_caller]
fn fix(project: &Project, arguments: &[&str]) -> Run {
    let run = project.run(&[&["fix", "--write"], arguments].concat());
    let again = project.run(&[&["fix"], arguments].concat());
    assert_eq!((run.code, &*run.stdout, &*again.stdout), (0, "", ""), "{run:#?}");
    run
}

#[track_caller]
fn assert_fixed(before: &str, after: &str) {
    let project = Project::new(&[("main.tf", before)]);
    fix(&project, &["--unsafe"]);
    assert_eq!(project.read("main.tf"), after);
}

#[test]
fn an_argument_or_block_is_set_or_added_and_no_other_byte_moves() {
    assert_fixed(KEY, &KEY.replace("false", "true"));
    assert_fixed(
        "resource \"aws_kms_key\" \"a\" {} # }",
        "resource \"aws_kms_key\" \"a\" {\n  enable_key_rotation = true\n} # }",
    );
    assert_fixed(
        "resource \"aws_kms_key\" \"a\" { description = \"}\" }\n",
        "resource \"aws_kms_key\" \"a\" {\n  description = \"}\"\n\n  enable_key_rotation = true\n}\n",
    );
    assert_fixed(
        "resource aws_kms_key a {\n\tdescription=<<E\n}\nE\n\t# }\n}\n",
        "resource aws_kms_key a {\n\tdescription=<<E\n}\nE\n\t# }\n\n\tenable_key_rotation = true\n}\n",
    );
    assert_fixed(
        "resource \"aws_kms_key\" \"a\" {\n  enable_key_rotation = false # b\n  is_enabled          = true  # c\n}\n",
        "resource \"aws_kms_key\" \"a\" {\n  enable_key_rotation = true # b\n  is_enabled          = true # c\n}\n",
    );
    let repository = |inside: &str| {
        format!(
            "resource \"aws_ecr_repository\" \"a\" {{\n  image_tag_mutability = \"IMMUTABLE\"\n{inside}}}\n"
        )
    };
    let dynamic = |content: &str| {
        format!(
            "  dynamic \"image_scanning_configuration\" {{\n    for_each = [1]\n    content {content}\n  }}\n"
        )
    };
    assert_fixed(
        &repository(""),
        &repository("\n  image_scanning_configuration {\n    scan_on_push = true\n  }\n"),
    );
    assert_fixed(&repository(&dynamic("{}")), &repository(&dynamic("{\n      scan_on_push = true\n    }")));
}

#[test]
fn the_encoding_the_line_ends_and_the_permissions_stay() {
    let template = |inside: &str| {
        format!("# é\r\nresource \"aws_kms_key\" \"a\" {{\r\n  description = \"密钥\"\r\n{inside}}}\r\n")
    };
    let marked = |text: &str| format!("\u{feff}{text}");
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form<'_>; 4] = [
        &|text| marked(text).into(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
        &|text| [b"# \xe9\xff\r\n", text.as_bytes()].concat(),
    ];
    for form in forms {
        let project = Project::new(&[]);
        let path = project.root().join("main.tf");
        project.write("main.tf", form(&template("")));
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&path, permissions).unwrap();
        fix(&project, &[]);
        assert_eq!(std::fs::read(&path).unwrap(), form(&template("\r\n  enable_key_rotation = true\r\n")));
        assert!(path.metadata().unwrap().permissions().readonly());
    }
}

#[test]
fn a_sibling_follows_the_count_and_the_provider_of_its_resource() {
    for (own, repeated, bucket) in [
        ("count = 2", "count    = length(aws_s3_bucket.a)", "aws_s3_bucket.a[count.index].id"),
        ("for_each = toset([\"x\"])", "for_each = aws_s3_bucket.a", "each.value.id"),
    ] {
        let before = format!(
            "provider \"aws\" {{ alias = \"b\" }}\nresource \"aws_s3_bucket\" \"a\" {{\n  {own}\n  provider = aws.b\n}}\n"
        );
        let sibling = format!(
            "\nresource \"aws_s3_bucket_versioning\" \"a\" {{\n  {repeated}\n  provider = aws.b\n  bucket   = {bucket}\n\n  \
             versioning_configuration {{\n    status = \"Enabled\"\n  }}\n}}\n"
        );
        assert_fixed(&before, &(before.clone() + &sibling));
    }
}

#[test]
fn the_edit_is_made_where_the_value_comes_from() {
    let module = format!("{DEFAULT_OFF}{FROM_VARIABLE}");
    let call = "module \"m\" {\n  source = \"./m\"\n  rotate = false\n}\n";
    let unit = "terraform {\n  source = \"../m\"\n}\ninputs = {\n  rotate = false\n}\n";
    let cases = [
        [("main.tf", &*module), ("other.tf", "")],
        [("terraform.tfvars", "rotate = false\n"), ("main.tf", &module)],
        [("terraform.tfvars.json", "{\"rotate\":false}"), ("main.tf", &module)],
        [("main.tf", call), ("m/main.tf", &module)],
        [("live/terragrunt.hcl", unit), ("m/main.tf", &module)],
        [
            ("locals.tf", "locals {\n  on = { a = false }\n}\n"),
            ("main.tf", &FROM_VARIABLE.replace("var.rotate", "local.on.a")),
        ],
    ];
    for [edited, other] in cases {
        let project = Project::new(&[edited, other]);
        fix(&project, &[]);
        assert_eq!(
            [project.read(edited.0), project.read(other.0)],
            [&*edited.1.replace("false", "true"), other.1]
        );
    }
}

#[test]
fn a_default_that_another_instance_shares_is_overridden_instead() {
    let module = format!("{DEFAULT_OFF}{FROM_VARIABLE}");
    let call = |name: &str, more: &str| format!("module \"{name}\" {{\n  source = \"../m\"\n{more}}}\n");
    let unit = |inputs: &str| format!("terraform {{\n  source = \"../m\"\n}}\n{inputs}");
    let cases = [
        ("dev/main.tf", call("a", ""), "prod/main.tf", call("a", "\n  rotate = true\n")),
        ("dev/terragrunt.hcl", unit(""), "prod/terragrunt.hcl", unit("\ninputs = { rotate = true }\n")),
        (
            "dev/terragrunt.hcl",
            unit("inputs = { a = 1 }\n"),
            "prod/terragrunt.hcl",
            unit("inputs = { a = 1, rotate = true }\n"),
        ),
    ];
    for (own, before, other, after) in cases {
        let project =
            Project::new(&[("driftgate.toml", ""), ("m/main.tf", &module), (own, &before), (other, &before)]);
        fix(&project, &["dev"]);
        assert_eq!(
            [project.read(own), project.read(other), project.read("m/main.tf")],
            [after, before, module.clone()]
        );
    }
    let settings = format!("{WAIVER}address = \"*\"\nstack = \"*@prod\"\n");
    let sized = module + "variable \"size\" {}\n";
    let project = Project::new(&[
        ("main.tf", &sized),
        ("dev.tfvars", "size = 1"),
        ("prod.tfvars", "size = 2"),
        ("driftgate.toml", &settings),
    ]);
    fix(&project, &[]);
    assert_eq!(
        ["main.tf", "dev.tfvars", "prod.tfvars"].map(|it| project.read(it)),
        [&*sized, "size = 1\n\nrotate = true\n", "size = 2"]
    );
}

#[test]
fn a_fetched_module_is_never_edited_and_its_call_is() {
    let listed =
        r#"{"Modules":[{"Key":"m","Source":"git::https://git.example/m","Dir":".terraform/modules/m"}]}"#;
    let call = |more: &str| format!("module \"m\" {{\n  source = \"git::https://git.example/m\"\n{more}}}\n");
    let module = format!("{DEFAULT_OFF}{FROM_VARIABLE}{}", KEY.replace("\"a\"", "\"b\""));
    let project = Project::new(&[
        ("main.tf", &call("")),
        (".terraform/modules/modules.json", listed),
        (".terraform/modules/m/main.tf", &module),
    ]);
    let run = fix(&project, &[]);
    assert_eq!(
        [project.read("main.tf"), project.read(".terraform/modules/m/main.tf")],
        [call("\n  rotate = true\n"), module]
    );
    assert!(
        run.stderr.contains("module.m.aws_kms_key.b: it would take an edit of a fetched module"),
        "{run:#?}"
    );
}

#[test]
fn what_would_change_something_else_or_not_be_enough_is_left_out_with_its_reason() {
    let variable = format!("{DEFAULT_OFF}{FROM_VARIABLE}");
    let sql = "resource \"google_sql_database_instance\" \"a\" {\n  database_version = \"MYSQL_8_0\"\n  settings {}\n}\n";
    let cases = [
        (
            variable.clone() + "resource \"aws_vpc\" \"b\" { enable_dns_support = var.rotate }",
            "would also change enable_dns_support of aws_vpc.b",
        ),
        (
            variable.clone() + "resource \"aws_vpc\" \"b\" { enable_dns_support = !var.rotate }",
            "would also change enable_dns_support",
        ),
        (
            variable.clone() + "resource \"aws_vpc\" \"b\" { count = var.rotate ? 1 : 0 }",
            "would also change aws_vpc.b[0]",
        ),
        (variable.replace("= var.rotate", "= var.rotate && true"), "the value is computed"),
        (KEY.replace("{\n", "{\n  count = 2\n"), "would also change enable_key_rotation of aws_kms_key.a[1]"),
        (sql.into(), "would bring in gcp-sql-recovery-off"),
        ("resource \"aws_efs_file_system\" \"a\" {}".into(), "it needs --unsafe"),
    ];
    for (template, reason) in cases {
        let innocent = KEY.replace("\"a\"", "\"z\"");
        let settings = format!("{WAIVER}address = \"aws_kms_key.a[1]\"\n");
        let project =
            Project::new(&[("main.tf", &template), ("z.tf", &innocent), ("driftgate.toml", &settings)]);
        let run = fix(&project, &[]);
        assert!(run.stderr.contains(reason), "{reason}: {run:#?}");
        assert_eq!(
            [project.read("main.tf"), project.read("z.tf")],
            [template, innocent.replace("false", "true")]
        );
    }
}

#[test]
fn a_stack_with_an_error_loses_no_other_fix_and_a_plan_needs_adopt() {
    let project = Project::new(&[
        ("a/main.tf", KEY),
        ("b/main.tf", KEY),
        ("b/bad.tf", "resource {{"),
        ("a.tfstate", &crate::support::volumes(1)),
    ]);
    assert_eq!(project.run(&["fix", "--write"]).code, 2);
    assert_eq!([project.read("a/main.tf"), project.read("b/main.tf")], [&*KEY.replace("false", "true"), KEY]);
    assert!(project.run(&["fix", "a.tfstate"]).stderr.contains("--adopt"));
}

#[test]
fn the_diff_applies_and_shows_no_secret_beside_a_change() {
    let template = "resource \"aws_db_instance\" \"a\" {\n  engine = \"oracle-ee\"\n  password = \"FAKE-word-1234\"\n  \
        username = \"u\"\n  deletion_protection = false\n  port = 1\n  # the password was FAKE-old-word\n}\n";
    let project = Project::new(&[("a b/main.tf", template), ("main.tf", KEY.trim_end())]);
    let run = project.run(&["fix"]);
    assert!(
        !run.stdout.contains("FAKE") && run.stdout.contains("\n+  deletion_protection = true\n"),
        "{run:#?}"
    );
    assert_eq!(project.read("a b/main.tf"), template);
    project.write("fix.diff", run.stdout);
    crate::samples::git(&project, &["apply", "fix.diff"]);
    assert_eq!(
        [project.read("a b/main.tf"), project.read("main.tf")],
        [template, KEY.trim_end()].map(|it| it.replace("false", "true"))
    );

    let one_line = "locals {\n  db = { password = \"FAKE-word-1234\", kept = false }\n}\n\
        resource \"aws_db_instance\" \"a\" {\n  password = local.db.password\n  deletion_protection = local.db.kept\n}\n";
    let run = Project::new(&[("main.tf", one_line)]).run(&["fix"]);
    assert!(!run.stdout.contains("FAKE") && run.stderr.contains("a changed line is masked"), "{run:#?}");
}

#[test]
fn a_users_rule_mends_in_the_same_way_and_cannot_copy_a_secret() {
    let rule = |metadata: &str, fix: &str| {
        format!(
            "# METADATA\n# custom:\n#   id: acme-size\n#   severity: high\n#   resources: [acme_box]\n{metadata}package acme\n\
             deny contains {{\"msg\": \"small\", \"path\": [\"size\"]{fix}}} if input.values.size < 4\n"
        )
    };
    let template = "resource \"acme_box\" \"a\" {\n  size = 1\n  password = \"FAKE-word-1234\"\n}\n";
    let run = |rule: String, more: &[&str]| {
        let project = Project::new(&[("main.tf", template), ("p/rule.rego", &rule)]);
        let run = project.run(&[&["fix", "--policy=p", "--no-builtin", "--write"], more].concat());
        (run.code, project.read("main.tf"))
    };
    let mended = (0, template.replace("= 1", "= 4"));
    assert_eq!(run(rule("#   mends: {size: 4}\n", ""), &[]), mended);
    assert_eq!(run(rule("", r#", "fix": {"set": {"size": input.values.size + 3}}"#), &[]), mended);
    assert_eq!(run(rule("#   unsafe_mends: {size: 4}\n", ""), &["--unsafe"]), mended);
    for fix in [
        r#""advice""#,
        r#"{"set": {"size": 2}}"#,
        r#"{"set": {"size": 4, "note": upper(input.values.password)}}"#,
    ] {
        assert_eq!(run(rule("", &format!(", \"fix\": {fix}")), &[]), (0, template.into()), "{fix}");
    }
    assert_eq!(run(rule("", r#", "fix": {"put": 1}"#), &[]).0, 2);
}

#[test]
fn sarif_has_the_verified_fixes_and_the_text_report_counts_them() {
    let template = "resource \"aws_kms_key\" \"é\" { enable_key_rotation = false }\nresource \"aws_efs_file_system\" \"a\" {\n}\n";
    let project = Project::new(&[("main.tf", template)]);
    let run = project.run(&["scan", "--output=sarif=a.sarif"]);
    assert!(
        run.stdout.contains("`driftgate fix` can mend up to 1 finding, and 1 more with `--unsafe`"),
        "{run:#?}"
    );
    let log: Value = serde_json::from_str(&project.read("a.sarif")).unwrap();
    let mut lines: Vec<String> = template.lines().map(str::to_owned).collect();
    for result in log["runs"][0]["results"].as_array().unwrap().iter().filter(|it| it["fixes"].is_array()) {
        let fix = &result["fixes"][0];
        assert_eq!(
            text(&fix["description"]["text"]).starts_with("Unsafe"),
            result["ruleId"] == "aws-efs-unencrypted"
        );
        let replacement = &fix["artifactChanges"][0]["replacements"][0];
        let [line, start, end] = ["startLine", "startColumn", "endColumn"]
            .map(|it| replacement["deletedRegion"][it].as_u64().unwrap() as usize - 1);
        let mut characters: Vec<char> = lines[line].chars().collect();
        characters.splice(start..end, text(&replacement["insertedContent"]["text"]).chars());
        lines[line] = characters.into_iter().collect();
    }
    assert!(!project.run(&["scan", "--format=sarif", "--sarif-fixes=false"]).stdout.contains("fixes"));
    fix(&project, &["--unsafe"]);
    assert_eq!(lines.join("\n") + "\n", project.read("main.tf"));
}
