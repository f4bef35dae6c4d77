//! `driftgate.toml`, and `--trust`.

use crate::samples::{PORT, VOLUME, commit, group, stacks, volume, waiver};
use crate::support::Project;

const RULE: &str = "# METADATA\n# custom:\n#   id: acme-any\n#   severity: high\n#   resources: [aws_ebs_volume]\npackage acme\n\ndeny contains \"no\" if input.type\n";

fn with_config(config: &str) -> Project {
    Project::new(&[("main.tf", &volume("a", "")), ("driftgate.toml", config)])
}

#[test]
fn settings_decide_what_blocks_and_flags_win() {
    let code = |config: &str, flags: &[&str]| with_config(config).run(&[&["scan"], flags].concat()).code;
    let (raised, off) =
        ("[rules]\naws-ebs-unencrypted = 'high'", "fail_on = 'low'\n[rules]\naws-ebs-unencrypted = 'off'");
    assert_eq!(code("", &[]), 0);
    assert_eq!(code("fail_on = 'medium'", &[]), 1);
    assert_eq!(code("fail_on = 'medium'", &["--fail-on", "high"]), 0);
    assert_eq!(code("[gate]\nfail_on = 'medium'", &[]), 0);
    assert_eq!(code(raised, &[]), 1);
    assert_eq!(code(off, &[]), 0);
    assert_eq!(code(off, &["--only", VOLUME]), 1);
    assert_eq!(code("strict = true", &["--var", "undeclared=1"]), 1);
    assert_eq!(code("strict = true", &["--var", "undeclared=1", "--strict=false"]), 0);
    let sarif = with_config(raised).run(&["scan", "--format", "sarif"]).json();
    assert_eq!(sarif["runs"][0]["tool"]["driver"]["rules"][0]["properties"]["security-severity"], "8.0");
}

#[test]
fn a_mistake_is_an_error_with_its_line_and_a_suggestion() {
    for (config, line, hint) in [
        ("\nfail-on = 'low'", 2, "did you mean `fail_on`"),
        ("fail_on = 'hihg'", 1, "did you mean `high`"),
        ("[rules]\n\naws-ebs-unencryted = 'low'", 3, "did you mean `aws-ebs-unencrypted`"),
        ("[gate]\nblock_on = ['dataloss']", 2, "did you mean `data-loss`"),
        ("[[stack]]\nname = 'a'\nvar_file = []", 3, "did you mean `var_files`"),
        ("[[stack]]\nname = 'a'\n[[stack]]\nname = 'a'", 4, "a name of its own"),
        ("[[stack]]\nname = 'a'\npath = 'nowhere'", 2, "no Terraform files"),
        ("[[waiver]]\nrule = 'drift-ordinary'\naddress = '*'", 1, "`reason`"),
        (&waiver("drift-ordnary", "*", ""), 2, "did you mean `drift-ordinary`"),
        (&waiver(VOLUME, "*", "until = 'June'"), 5, "must be a date"),
    ] {
        let run = with_config(config).report(&["scan"]);
        let problems = run.problems();
        assert_eq!((run.code, problems.len()), (2, 1), "{problems:?}");
        assert!(problems[0].starts_with(&format!("error driftgate.toml:{line} ")), "{problems:?}");
        assert!(problems[0].contains(hint), "{problems:?}");
    }
}

#[test]
fn an_expired_waiver_is_a_warning_and_does_not_count() {
    let run = with_config(&waiver(VOLUME, "*", "until = 2020-01-31")).report(&["scan"]);
    assert_eq!(run.verdicts(VOLUME), ["fail aws_ebs_volume.a"]);
    assert_eq!(
        run.problems(),
        ["warning driftgate.toml:2 this waiver expired after 2020-01-31, so it no longer counts"]
    );
}

#[test]
fn paths_start_from_the_file() {
    let project = Project::new(&[
        ("infra/app/main.tf", &volume("a", "")),
        ("infra/old/main.tf", &volume("a", "")),
        ("old/main.tf", &volume("a", "")),
        ("infra/rules/any.rego", RULE),
        ("infra/settings.toml", "policy = ['rules']\nexclude = ['/old']\nno_builtin = true"),
    ]);
    let run = project.report(&["scan", "--config", "infra/settings.toml"]);
    assert_eq!(stacks(&run), ["infra/app", "old"]);
    assert_eq!((run.findings("acme-any").len(), run.findings(VOLUME).len()), (2, 0));
}

#[test]
fn a_root_is_scanned_once_for_each_named_stack() {
    let template = "variable \"open\" { type = list(string) }\nresource \"aws_ebs_volume\" \"a\" {\n  encrypted = !contains(var.open, terraform.workspace)\n}\n";
    let config = "[[stack]]\nname = 'dev'\npath = 'app'\nvar_files = ['dev.tfvars']\nworkspace = 'd'\n[[stack]]\nname = 'prod'\npath = 'app'\nvars = { open = ['p'] }\n";
    let project = Project::new(&[
        ("app/main.tf", template),
        ("other/main.tf", &volume("a", "")),
        ("dev.tfvars", "open = [\"d\"]\n"),
        ("driftgate.toml", config),
    ]);
    let all = project.report(&["scan"]);
    assert_eq!(stacks(&all), ["dev", "other"]);
    assert!(all.json()["summary"]["stacks"] == 3 && all.problems().is_empty(), "{all:?}");
    assert_eq!(stacks(&project.report(&["scan", "--stack", "dev"])), ["dev"]);
    assert_eq!(stacks(&project.report(&["scan", "--stack", "dev", "--var", "open=[]"])), [""; 0]);
    assert_eq!(stacks(&project.report(&["scan", "--stack", "prod", "--workspace", "p"])), ["prod"]);
    let misspelt = project.report(&["scan", "--stack", "prd"]);
    assert!(misspelt.code == 2 && misspelt.problems()[0].contains("did you mean `prod`"));
}

#[test]
fn a_named_stack_gives_a_plan_its_name_template_and_waivers() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    project.write(
        "driftgate.toml",
        "[[stack]]\nname = 'prod'\n".to_owned() + &waiver(PORT, "*.db", "stack = 'prod'"),
    );
    let elsewhere = Project::new(&[("plan.json", &project.read("plan.json"))]);
    let plan = elsewhere.root().join("plan.json");
    let run = project.report(&["gate", plan.to_str().unwrap(), "--stack", "prod"]);
    assert_eq!(
        (stacks(&run), run.verdicts(PORT)),
        (vec!["prod".into()], vec!["waived aws_security_group.db".into()])
    );
    assert_eq!(run.findings(PORT)[0]["location"]["path"], "security.tf");
}

#[test]
fn the_gate_blocks_on_what_the_configuration_lists() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    let blocking = |list: &str| {
        project.write("driftgate.toml", format!("[gate]\nfail_on = 'low'\nblock_on = [{list}]"));
        let report = project.report(&["gate", "plan.json", "--only", "aws-vpc-flow-logs-off"]).json();
        let blocking = report["findings"].as_array().unwrap().iter().filter(|it| it["blocking"] == true);
        let rules: std::collections::BTreeSet<_> = blocking.map(|it| it["rule"].as_str().unwrap()).collect();
        Vec::from_iter(rules).join(" ")
    };
    assert_eq!(blocking(""), "");
    assert_eq!(blocking("'destructive-drift'"), "drift-locator");
    assert_eq!(blocking("'other-drift'"), "drift-locator drift-ordinary");
    assert_eq!(blocking("'untouched'"), "aws-vpc-flow-logs-off drift-locator");
    assert_eq!(blocking("'failures', 'untouched'"), "aws-vpc-flow-logs-off");
}

#[test]
fn drift_takes_the_configured_severity_of_a_rule_that_it_breaks() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    project.write(
        "driftgate.toml",
        format!("[rules]\n{PORT} = 'low'\naws-s3-versioning-off = 'critical'\ndrift-locator = 'off'"),
    );
    let run = project.report(&["drift", "plan.json"]);
    let drift = run.findings("drift-ordinary");
    let severity = |end| {
        drift.iter().find(|it| it["address"].as_str().unwrap().ends_with(end)).unwrap()["severity"].clone()
    };
    assert_eq!([severity("group.web"), severity("versioning.this")], ["medium", "critical"]);
    assert!(run.findings("drift-locator").is_empty());
}

#[test]
fn with_trust_nothing_that_the_change_brings_lets_a_finding_through() {
    let comment = format!("# driftgate:ignore {PORT} agreed\n");
    let (old, new) = (group("old", &[("", 22)]), group("new", &[("", 22)]));
    let config = "baseline = 'baseline.json'\npolicy = ['rules']\n";
    let edits: [&dyn Fn(&Project); 8] = [
        &|project| project.write("app/new.tf", comment.clone() + &new),
        &|project| project.write("app/new.tf", format!("#trivy:ignore:*\n{new}")),
        &|project| project.write("driftgate.toml", config.to_owned() + &waiver(PORT, "*", "")),
        &|project| project.write("driftgate.toml", "fail_on = 'never'"),
        &|project| project.write("driftgate.toml", "exclude = ['app']"),
        &|project| project.write(".gitignore", "app\n"),
        &|project| drop(project.run(&["scan", "--output", "json=baseline.json"])),
        &|project| {
            project.write("app/new.tf", volume("new", ""));
            project.write("rules/any.rego", RULE.replace("high", "low"));
        },
    ];
    for (at, edit) in edits.iter().enumerate() {
        let project = Project::new(&[
            ("app/main.tf", &(comment.clone() + &old)),
            ("debt/main.tf", &volume("a", "")),
            ("rules/any.rego", RULE),
            ("driftgate.toml", config),
        ]);
        project.run(&["scan", "--output", "json=baseline.json"]);
        commit(&project);
        // What the revision has still counts in another file and on another line.
        project.remove("app/main.tf");
        project.write("app/renamed.tf", format!("\n\n{comment}{old}"));
        assert_eq!(project.run(&["scan", "--trust", "main"]).code, 0);
        project.write("app/new.tf", &new);
        edit(&project);
        let runs = [&[][..], &["--trust", "main"]];
        let codes = runs.map(|flags| project.run(&[&["scan"], flags].concat()).code);
        assert!(codes[1] == 1 && codes[0] == 0, "edit {at}: {codes:?}");
    }
}

#[test]
fn trust_needs_a_revision() {
    let project = with_config("");
    assert_eq!(project.run(&["scan", "--trust", "main"]).code, 2);
    commit(&project);
    assert_eq!(project.run(&["scan", "--trust", "absent"]).code, 2);
    assert_eq!(project.run(&["scan", "--trust", "main"]).code, 0);
}

#[test]
fn with_trust_an_aos_template_keeps_only_the_waivers_that_the_revision_has() {
    let bucket = |name: &str| {
        let node = "{type: HuaweiCloud.OBS.Bucket, properties: {acl: public-read}}";
        format!("  {name}: {node} # driftgate:ignore aos-obs-public-acl a website\n")
    };
    let old = format!("{}node_templates:\n{}", crate::aos::VERSION, bucket("old"));
    let project = Project::new(&[("app/t.yaml", &old)]);
    commit(&project);
    project.write("app/t.yaml", old + &bucket("new"));
    let verdicts = project.report(&["scan", "--trust", "main"]).verdicts("aos-obs-public-acl");
    assert_eq!(verdicts, ["fail HuaweiCloud.OBS.Bucket.new", "waived HuaweiCloud.OBS.Bucket.old"]);
}
