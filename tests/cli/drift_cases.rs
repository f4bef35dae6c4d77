//! `fixtures/drift`: stacks that were applied, changed from outside and planned by real tools.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Project, Run, place, text};

/// These move with another attribute, so a report may fold them into it.
const DERIVED: [&str; 5] = ["tags_all", "version", "is_enabled", "attribute", "create_date"];

fn drift_findings(run: &Run) -> Vec<Value> {
    [run.findings("drift-locator"), run.findings("drift-ordinary")].concat()
}

fn check(case: &str) {
    let project = Project::from_fixture(&format!("drift/{case}"));
    let expected: Value = serde_json::from_str(&project.read("expected.json")).unwrap();
    let wanted = expected["drift"].as_object().unwrap();
    let ways: [&[&str]; 3] =
        [&["plan.json"], &["refresh-plan.json"], &["--state", "state.json", "--live", "live.json"]];
    for way in ways.into_iter().filter(|way| project.root().join(way[way.len() - 1]).exists()) {
        let run = project.report(&[&["drift"], way].concat());
        assert_eq!(run.code, i32::from(!wanted.is_empty()), "{way:?}");
        let found = drift_findings(&run);
        let mut addresses: Vec<&str> = found.iter().map(|finding| text(&finding["address"])).collect();
        addresses.sort_unstable();
        assert_eq!(
            addresses,
            wanted.keys().collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>(),
            "{way:?}"
        );
        for finding in &found {
            let want = &wanted[text(&finding["address"])];
            assert_eq!(finding["rule"], format!("drift-{}", text(&want["kind"])), "{finding}");
            let names: BTreeSet<&str> = finding["drift"]["attributes"]
                .as_array()
                .unwrap()
                .iter()
                .map(|a| text(&a["path"][0]))
                .collect();
            let all: BTreeSet<&str> = want["attributes"].as_array().unwrap().iter().map(text).collect();
            assert!(
                names.is_subset(&all) && all.difference(&names).all(|name| DERIVED.contains(name)),
                "{finding}"
            );
            // Only a full plan says for sure what the next deploy does.
            let (next, want) = (text(&finding["drift"]["next_deploy"]), text(&want["next_deploy"]));
            assert!(next == want || (way != ["plan.json"] && next == "unknown"), "{finding}");
        }
    }
    let files = ["plan.json", "refresh-plan.json", "state.json", "live.json", "."];
    let mut commands: Vec<Vec<&str>> = ways.iter().map(|way| [&["drift"], *way].concat()).collect();
    commands.extend(files.iter().flat_map(|file| [vec!["scan", file], vec!["gate", file]]));
    let reports = commands.iter().map(|command| {
        [command.as_slice(), &["--output", "json=/dev/stdout", "--output", "sarif=/dev/stdout"]].concat()
    });
    for command in reports.chain(files.iter().map(|file| vec!["inspect", file])) {
        let run = project.run(&command);
        for secret in expected["secrets"].as_array().unwrap().iter().map(text) {
            assert!(
                !run.stdout.contains(secret) && !run.stderr.contains(secret),
                "{command:?} shows {secret}"
            );
        }
    }
}

#[test]
fn web_stack_tampered() {
    check("web-stack-tampered");
}

#[test]
fn refresh_noise_only() {
    check("refresh-noise-only");
}

#[test]
fn template_replaces_data() {
    check("template-replaces-data");
}

#[test]
fn secrets_and_identity() {
    check("secrets-and-identity");
}

#[test]
fn huawei_state_pair() {
    check("huawei-state-pair");
}

#[test]
fn drift_that_breaks_a_rule_takes_its_severity_and_what_survives_the_deploy_comes_first() {
    let run = Project::from_fixture("drift/web-stack-tampered").report(&["drift", "plan.json"]);
    let first = &run.json()["findings"][0];
    assert_eq!(first["address"], "aws_security_group.db");
    assert_eq!(first["severity"], "critical");
    assert_eq!(first["drift"]["breaks"], json!(["aws-ec2-admin-port-open"]));
    assert_eq!(first["drift"]["next_deploy"], "keep");
    assert_eq!(
        run.verdicts("aws-ec2-admin-port-open"),
        ["fail aws_security_group.db", "fail aws_security_group.web"]
    );
}

#[test]
fn drift_is_low_if_it_is_ignored_and_high_if_undoing_it_replaces_the_object() {
    let severity = |case: &str, address: &str| {
        let run = Project::from_fixture(case).report(&["drift", "plan.json", "--no-builtin"]);
        drift_findings(&run).into_iter().find(|it| it["address"] == address).unwrap()["severity"].clone()
    };
    assert_eq!(severity("drift/web-stack-tampered", "aws_subnet.legacy"), "low");
    assert_eq!(severity("drift/web-stack-tampered", "aws_vpc.main"), "medium");
    assert_eq!(severity("drift/secrets-and-identity", "aws_dynamodb_table.locks"), "high");
}

#[test]
fn drift_is_placed_through_modules_and_instances() {
    let run = Project::from_fixture("drift/web-stack-tampered").report(&["drift", "plan.json"]);
    let address = r#"module.bucket["logs"].aws_s3_bucket_versioning.this"#;
    let finding = drift_findings(&run).into_iter().find(|finding| finding["address"] == address).unwrap();
    let source = Project::from_fixture("drift/web-stack-tampered").read("modules/bucket/main.tf");
    let line = source.lines().position(|line| line.contains("versioning_configuration")).unwrap() + 1;
    assert_eq!(place(&finding["location"]), format!("modules/bucket/main.tf:{line}"));
}

#[test]
fn a_plan_without_drift_does_not_claim_that_there_is_none() {
    let run = Project::from_fixture("drift/refresh-noise-only").run(&["drift", "plan.json"]);
    assert!(run.stdout.contains("no drift recorded in this plan"), "{}", run.stdout);
}

#[test]
fn one_state_alone_is_refused() {
    assert_eq!(Project::from_fixture("drift/refresh-noise-only").run(&["drift", "state.json"]).code, 2);
}

#[test]
fn configuration_extends_the_tables() {
    let project = Project::from_fixture("drift/huawei-state-pair");
    let tables = "[types.huaweicloud_obs_bucket]\nvolatile = [\"versioning\"]\n[types.huaweicloud_vpn_connection]\nlocators = [\"psk\"]\n";
    project.write("driftgate.toml", tables);
    let run = project.report(&["drift", "--state", "state.json", "--live", "live.json"]);
    assert!(run.verdicts("drift-ordinary").is_empty());
    assert!(run.verdicts("drift-locator").contains(&"fail huaweicloud_vpn_connection.office".to_owned()));
}
