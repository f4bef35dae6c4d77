//! AOS templates: their values, places, inputs and secrets.

use serde_json::{Value, json};

use crate::support::{Project, Run, driftgate, place, text};

const SSH: &str = "aos-vpc-admin-port-open";
pub const VERSION: &str = "tosca_definitions_version: huaweicloud_tosca_version_1_0\n";

/// `RULE PLACE ORIGIN` for each finding, sorted.
fn places(run: &Run) -> Vec<String> {
    let line =
        |it: &Value| format!("{} {} {}", text(&it["rule"]), place(&it["location"]), place(&it["origin"]));
    let mut lines: Vec<String> = run.json()["findings"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn findings_are_at_the_property_and_name_where_its_value_comes_from() {
    let run = Project::from_fixture("aos/shop").report(&["scan"]);
    let wanted = [
        "aos-cce-privileged-container shop.yaml:67 -",
        "aos-obs-public-acl shop.yaml:45 shop.yaml:19",
        "aos-vpc-admin-port-open shop.yaml:37 shop.yaml:9",
    ];
    assert_eq!((run.code, places(&run), run.problems()), (1, wanted.map(String::from).to_vec(), vec![]));
    assert_eq!(run.verdicts(SSH), ["fail HuaweiCloud.VPC.SecurityGroupRule.运维入口"]);
    assert_eq!(run.findings(SSH)[0]["stack"], "shop.yaml");
    assert_eq!(run.json()["summary"]["resources"], 5);
}

#[test]
fn every_function_gives_what_the_template_reference_says() {
    let document = Project::from_fixture("aos/functions").run(&["inspect", "template.yaml"]).json();
    assert_eq!(document["problems"], json!([]));
    let resources = document["resources"].as_array().unwrap();
    let addresses: Vec<&str> = resources.iter().map(|resource| text(&resource["address"])).collect();
    assert_eq!(addresses, ["Cloud.VPC.VPC.other", "Cloud.VPC.VPC.merged", "Cloud.AOS.Batch.all"]);
    assert_eq!(resources[1]["values"], json!({"name": "merged", "cidr": "10.0.0.0/8"}));
    let wanted = json!({
        "inputs": ["second", "5.70", 40, 0.5, true], "nothing": "", "mapped": "two", "agreed": "SSD",
        "joined": "v1.10-40-true", "parts": ["a", "b", "c"], "second": "b", "length": 3, "encoded": "Zm9vYmFy",
        "branches": ["then", "else", "same"], "unknowns": vec![Value::Null; 9]});
    assert_eq!(resources[2]["values"], wanted);
    assert_eq!(resources[2]["unknown"], (0..9).map(|at| json!(["unknowns", at])).collect::<Value>());
}

#[test]
fn inputs_come_from_flags_and_files_and_the_later_wins() {
    let project = Project::from_fixture("aos/shop");
    project.write("given/prod.tfvars", "stage = \"prod\"\nbackup-days = 0\n");
    project.write("given/prod.tfvars.json", "{\"stage\": \"prod\",\n\"backup-days\": 0}");
    project.write("given/prod.yaml", "stage: prod\nbackup-days: 0\n");
    for file in ["given/prod.tfvars", "given/prod.tfvars.json", "given/prod.yaml"] {
        let run = project.report(&["scan", "shop.yaml", "--var", "stage=test", "--var-file", file]);
        assert_eq!(places(&run), [format!("aos-rds-backup-disabled shop.yaml:53 {file}:2")]);
        let run =
            project.report(&["scan", "shop.yaml", "--var-file", file, "--var", "backup-days=3", "--strict"]);
        assert_eq!(run.code, 0, "{run:?}");
    }
    let run =
        project.report(&["scan", "shop.yaml", "--var", "stge=prod", "--var", "HuaweiCloud.Region=north"]);
    assert!(matches!(&run.problems()[..], [only] if only.contains("`stge`")), "{run:?}");
    let run = project.run(&["inspect", "shop.yaml", "--var", "HuaweiCloud.Region=north"]);
    assert_eq!(run.json()["resources"][2]["values"]["name"], "pictures-north");
}

#[test]
fn a_value_that_breaks_its_type_or_a_constraint_is_unknown_with_a_warning() {
    let cases = [
        ("type: integer", "3", "3.5"),
        ("type: float", "3.5", "three"),
        ("type: boolean", "false", "maybe"),
        ("constraints: {equal: a}", "a", "b"),
        ("constraints: {valid_values: [5.7, 8.0]}", "8.0", "8.1"),
        ("constraints: {invalid_values: [root]}", "app", "root"),
        ("constraints: {regex: '^[a-z]+$'}", "abc", "aBc"),
        ("constraints: {in_range: [1, 9]}", "9", "10"),
        ("constraints: [{greater_than: 1}, {less_than: 9}]", "2", "1"),
        ("constraints: [{greater_than: 1}, {less_than: 9}]", "8", "9"),
        ("constraints: {greater_or_equal: 1}", "1", "0"),
        ("constraints: {less_or_equal: 1}", "1", "1.5"),
        ("constraints: {min_length: 2}", "网店", "网"),
        ("constraints: {max_length: 2}", "网店", "abc"),
    ];
    for (fields, good, bad) in cases {
        let node = "node_templates: {n: {type: HuaweiCloud.T, properties: {v: {get_input: x}}}}\n";
        let project = Project::new(&[("t.yml", &format!("{VERSION}inputs:\n  x: {{{fields}}}\n{node}"))]);
        let run = |value: &str| project.run(&["inspect", "t.yml", "--var", &format!("x={value}")]);
        assert_eq!(run(good).problems(), [""; 0], "{fields}");
        let run = run(bad);
        assert!(run.problems()[0].starts_with("warning t.yml:3 the value of the input `x`"), "{run:?}");
        assert_eq!(run.json()["resources"][0]["unknown"], json!([["v"]]), "{fields}");
    }
}

#[test]
fn an_input_with_no_value_leaves_rules_undecided_and_conditional_nodes_judged() {
    let project = Project::from_fixture("aos/shop");
    project.write("shop.yaml", project.read("shop.yaml").replace("default: test", "label: none"));
    let run = project.report(&["scan"]);
    let bucket = &run.findings("aos-obs-public-acl")[0];
    assert!(
        bucket["status"] == "unknown" && text(&bucket["message"]).contains("stage has no value"),
        "{bucket}"
    );
    assert_eq!(run.findings(SSH)[0]["status"], "fail");
    assert!(run.problems()[0].starts_with("warning shop.yaml:31 `condition` is not known"), "{run:?}");
}

#[test]
fn encodings_line_endings_and_json_read_the_same() {
    let project = Project::from_fixture("aos/shop");
    let (plain, wanted) = (project.read("shop.yaml"), project.report(&["scan"]).stdout);
    let marked = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in
        [marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), plain.trim_end().into()]
    {
        project.write("shop.yaml", bytes);
        assert_eq!(project.report(&["scan"]).stdout, wanted);
    }
    let from_yaml = project.run(&["inspect", "shop.yaml"]).stdout;
    assert_eq!(Run::of(driftgate(project.root()).args(["inspect", "-"]), plain.as_bytes()).stdout, from_yaml);

    let mut document: Value = yaml_serde::from_str(&plain).unwrap();
    document["description"] = "SMILE".into();
    let json = format!("{document:#}").replace("  ", "\t").replace("SMILE", "\\ud83d\\ude00");
    project.remove("shop.yaml");
    project.write("shop.json", &json);
    let sorted = |report: &str| {
        let mut all = serde_json::from_str::<Value>(report).unwrap()["resources"].as_array().unwrap().clone();
        all.sort_by_key(|resource| resource["address"].to_string());
        all
    };
    assert_eq!(sorted(&project.run(&["inspect", "shop.json"]).stdout), sorted(&from_yaml));
    let line = json.lines().position(|line| line.contains("remoteIpPrefix")).unwrap() + 1;
    assert_eq!(place(&project.report(&["scan"]).findings(SSH)[0]["location"]), format!("shop.json:{line}"));
}

#[test]
fn each_template_is_a_stack_and_other_files_are_passed_over() {
    let project = Project::from_fixture("aos/shop");
    let shop = project.read("shop.yaml");
    let quoted: String = shop.lines().map(|line| format!("    {line}\n")).collect();
    project.write("long.yml", format!("{}{shop}", "# a long licence\n".repeat(5000)));
    project.write("main.tf", "resource \"terraform_data\" \"a\" {}");
    project.write("k8s/chart.yaml", "{{- if .Values.on }}\n\tkind: [\n");
    project.write("k8s/holder.yaml", format!("kind: ConfigMap\ndata:\n  shop: |\n{quoted}---\nkind: Pod\n"));
    project.write("k8s/reply.json", json!({"content": shop}).to_string());
    project.write("k8s/oasis.yaml", "tosca_definitions_version: tosca_simple_yaml_1_3\nnode_templates: {}\n");
    project.write("k8s/binary.json", [0xff, 0xfe, 0x00]);
    let run = project.report(&["scan", ".", "shop.yaml"]);
    let stacks: Vec<Value> = run.findings(SSH).iter().map(|finding| finding["stack"].clone()).collect();
    assert_eq!((stacks, run.problems()), (vec!["long.yml".into(), "shop.yaml".into()], vec![]));
    assert_eq!(run.json()["summary"]["stacks"], 3);
    assert_eq!(project.report(&["scan", "k8s"]).code, 2);
    assert_eq!(project.report(&["scan", "--exclude", "*.y*ml"]).code, 0);
    assert_eq!(project.report(&["scan", "shop.yaml", "--stack", "shop"]).findings(SSH)[0]["stack"], "shop");
    for command in ["gate", "drift"] {
        let run = project.report(&[command, "shop.yaml"]);
        assert!(run.code == 2 && run.problems()[0].contains("is an AOS template"), "{run:?}");
    }
}

#[test]
fn a_nested_stack_is_a_module_that_was_not_read() {
    let template = format!("{VERSION}node_templates:\n  inner: {{type: HuaweiCloud.AOS.Stack}}\n");
    let run = Project::new(&[("t.yaml", &template)]).report(&["scan"]);
    assert_eq!(places(&run), ["module-not-read t.yaml:3 -"]);
}

#[test]
fn no_output_holds_a_secret_whether_or_not_it_became_a_value() {
    let template = r"inputs:
  login: {type: password, default: FAKE-default}
  code: {type: secret, default: FAKE-overridden, constraints: {max_length: 2}}
conditions: {first: true}
mappings:
  logins: {a: {password: FAKE-row-a}, b: {password: FAKE-row-b}}
node_templates:
  plain: {type: HuaweiCloud.RDS.MySQL, properties: {dbRootPassword: FAKE-plain, name: {get_input: login}}}
  joined: {type: HuaweiCloud.RDS.MySQL, properties: {dbRootPassword: {concat: ['FAKE-piece', {get_input: code}]}}}
  chosen: {type: HuaweiCloud.RDS.MySQL, properties: {dbRootPassword: {cond_if: [first, FAKE-then, FAKE-else]}}}
  mapped: {type: HuaweiCloud.RDS.MySQL, properties: {dbRootPassword: {get_in_map: [logins, a, password]}}}
  digits: {type: HuaweiCloud.DCS.Redis, properties: {password: 0987654321}} # was FAKE-comment
  secret: {type: HuaweiCloud.CCE.Secret, properties: {data: {dsn: {base64_encode: FAKE-encoded}, pin: 0987654321}}}
  settings: {type: HuaweiCloud.CCE.ConfigMap, properties: {data: {app.yaml: 'password: FAKE-in-a-file'}}}
  camel: {type: HuaweiCloud.DCS.Redis, properties: {adminPass: FAKE-camel, url: http://a}} # FAKE-comment
  below:
    type: HuaweiCloud.DCS.Redis
    properties:
      password: # was FAKE-comment
        concat: [FAKE-, below]
  server: {type: HuaweiCloud.ECS.CloudServer, properties: {userData: 'token: FAKE-script'}}
";
    let project = Project::new(&[("t.yaml", &format!("{VERSION}{template}"))]);
    let run =
        |arguments: &[&str]| project.run(&[arguments, &["t.yaml", "--var", "code=FAKE-given"]].concat());
    assert_eq!(run(&["scan", "--format", "json"]).findings("aos-secret-hardcoded").len(), 6);
    assert_eq!(run(&["scan", "--format", "json"]).findings("aos-secret-input-default").len(), 2);
    for arguments in
        [&["scan"][..], &["scan", "--format", "json"], &["scan", "--format", "sarif"], &["inspect"]]
    {
        let Run { stdout, stderr, .. } = run(arguments);
        for secret in ["FAKE-", "RkFLRS", "987654321"] {
            assert!(!stdout.contains(secret) && !stderr.contains(secret), "{secret}: {stdout}{stderr}");
        }
    }
    assert!(run(&["inspect", "--show-sensitive"]).stdout.contains("\"0987654321\""));
}

#[test]
fn a_users_pattern_matches_types_with_dots_in_both_editions() {
    let rule = "# METADATA\n# custom: {id: any, severity: low, resources: ['*']}\npackage any\n\ndeny contains input.type\n";
    let project = Project::from_fixture("aos/functions");
    project.write("any.rego", rule);
    let run = project.report(&["scan", "--no-builtin", "--policy", "any.rego"]);
    let mut types: Vec<String> =
        run.findings("any").iter().map(|it| text(&it["message"]).to_owned()).collect();
    types.sort();
    assert_eq!(types, ["HuaweiCloud.AOS.Batch", "HuaweiCloud.VPC.VPC", "HuaweiCloud.VPC.VPC"]);
}

#[test]
fn a_comment_waives_the_node_or_input_that_it_is_in_or_above() {
    let template = r#"inputs:
  # driftgate:ignore aos-secret-input-default a sample
  login: {type: password, default: FAKE-default}
node_templates:
  # driftgate:ignore aos-obs-public-acl a website
  # It has been one for years.
  above: {type: HuaweiCloud.OBS.Bucket, properties: {acl: public-read}}
  beside:
    type: HuaweiCloud.OBS.Bucket
    properties:
      acl: public-read # driftgate:ignore aos-obs-public-acl a website
  last:
    type: HuaweiCloud.OBS.Bucket
    properties: {acl: public-read}
    # driftgate:ignore aos-obs-public-acl a website
  text:
    type: HuaweiCloud.OBS.Bucket
    properties:
      acl: public-read
      name: "a # driftgate:ignore aos-obs-public-acl a string"
      note: |
        # driftgate:ignore aos-obs-public-acl a string
  # driftgate:ignore aos-obs-public-acl a website
  网站: {type: HuaweiCloud.OBS.Bucket, properties: {acl: public-read}}
  # driftgate:ignore aos-obs-public-acl too far above

  apart: {type: HuaweiCloud.OBS.Bucket, properties: {acl: public-read}}
"#;
    let wanted = ["fail apart", "fail text", "waived above", "waived beside", "waived last", "waived 网站"];
    for ending in ["\n", "\r\n"] {
        let own = format!("{VERSION}{template}").replace('\n', ending);
        let run = Project::new(&[("t.yaml", &own)]).report(&["scan"]);
        assert_eq!(
            run.verdicts("aos-obs-public-acl"),
            wanted.map(|it| it.replace(' ', " HuaweiCloud.OBS.Bucket."))
        );
        assert_eq!(run.verdicts("aos-secret-input-default"), ["waived input.login"]);
        assert!(matches!(&run.problems()[..], [only] if only.starts_with("warning t.yaml:26 ")), "{run:?}");
    }
}
