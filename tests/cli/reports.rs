//! The text, JSON and SARIF reports.

use serde_json::{Value, json};

use crate::support::{Project, Run, driftgate, fixture, text};

const TEMPLATE: &str = r#"variable "cidr" {
  default = "0.0.0.0/0"
}
resource "aws_security_group_rule" "ssh" {
  count       = 3
  type        = "ingress"
  protocol    = "tcp"
  from_port   = 22
  to_port     = 22
  cidr_blocks = [var.cidr]
}
"#;

#[test]
fn text_underlines_the_attribute_shows_its_origin_and_groups_instances() {
    let run = Project::new(&[("main.tf", TEMPLATE)]).run(&["scan"]);
    let expected = [
        "critical[aws-ec2-admin-port-open]",
        "--> main.tf:10:3",
        "10 |   cidr_blocks = [var.cidr]",
        "|   ^^^^^^^^^^^^^^^^^^^^^^^^\n",
        "the value comes from here",
        "ssh[2]",
        "= fix: ",
    ];
    expected
        .iter()
        .for_each(|part| assert_eq!(run.stdout.matches(part).count(), 1, "{part}\n{}", run.stdout));
    assert!(
        run.stdout.ends_with(
            "Blocked: 3 failures (3 blocking), 0 unknown, 0 problems in 3 resources of 1 stack.\n"
        )
    );
    assert!(!run.stdout.contains('\u{1b}'));
}

#[test]
fn a_pass_never_says_fail_since_atlantis_reads_that_as_a_block() {
    let run = Project::new(&[("main.tf", TEMPLATE)]).run(&["scan", "--fail-on", "never"]);
    assert!(!run.stdout.to_lowercase().contains("fail"), "{}", run.stdout);
}

#[test]
fn a_fingerprint_outlives_a_moved_line() {
    let fingerprints = |template: &str| -> Vec<Value> {
        let findings =
            Project::new(&[("main.tf", template)]).report(&["scan"]).findings("aws-ec2-admin-port-open");
        assert!(findings.iter().all(|finding| finding["keys"] == json!(["tcp/22"])));
        findings.iter().map(|finding| finding["fingerprint"].clone()).collect()
    };
    let before = fingerprints(TEMPLATE);
    assert!(before.len() == 3 && before[0] != before[1]);
    assert_eq!(before, fingerprints(&format!("\n\n{TEMPLATE}")));
}

#[test]
fn reports_are_the_same_at_any_number_of_threads() {
    let plan = "drift/web-stack-tampered/plan.json";
    for command in
        [&["scan", ".", plan][..], &["drift", plan, "drift/secrets-and-identity/plan.json"], &["gate", plan]]
    {
        let all = ["--output", "json=/dev/stdout", "--output", "sarif=/dev/stdout"];
        let run = |jobs: &str| {
            Run::of(driftgate(&fixture("")).args(command).args(all).args(["--jobs", jobs]), b"").stdout
        };
        let alone = run("1");
        assert!(alone.len() > 10_000 && alone == run("2") && alone == run("7"), "{command:?}");
    }
}

#[test]
fn sarif_has_what_github_requires_and_every_path_exists() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    project.write("网 络/main.tf", TEMPLATE);
    for command in [&["scan"][..], &["drift", "plan.json"], &["gate", "plan.json"], &["scan", "state.json"]] {
        let run = project.run(&[command, &["--format", "sarif"]].concat());
        serde_json::from_str::<serde_sarif::sarif::Sarif>(&run.stdout).unwrap();
        let log = &run.json()["runs"][0];
        assert_eq!(log["automationDetails"]["id"], format!("driftgate/{}/", command[0]));
        let results = log["results"].as_array().unwrap();
        let hashes: std::collections::BTreeSet<_> = results
            .iter()
            .map(|result| text(&result["partialFingerprints"]["primaryLocationLineHash"]))
            .collect();
        assert!(!results.is_empty() && hashes.len() == results.len());
        for result in results {
            let rule = &log["tool"]["driver"]["rules"]
                [usize::try_from(result["ruleIndex"].as_u64().unwrap()).unwrap()];
            assert_eq!(rule["id"], result["ruleId"]);
            for required in
                [&rule["shortDescription"], &rule["fullDescription"], &rule["help"], &result["message"]]
            {
                assert!((1..=1024).contains(&text(&required["text"]).chars().count()));
            }
            assert!(text(&rule["properties"]["security-severity"]).parse::<f64>().is_ok());
            let place = &result["locations"][0]["physicalLocation"];
            let uri = text(&place["artifactLocation"]["uri"]);
            assert!(uri.is_ascii() && !uri.contains(' '));
            assert!(
                project
                    .root()
                    .join(&*percent_encoding::percent_decode_str(uri).decode_utf8().unwrap())
                    .is_file()
            );
            assert!(place["region"]["startColumn"].as_u64() < place["region"]["endColumn"].as_u64());
        }
    }
}

#[test]
fn reports_are_written_whatever_the_verdict() {
    let project = Project::new(&[("main.tf", "resource {")]);
    assert_eq!(project.run(&["scan", "--output", "json=out/a.json", "--output", "sarif=b.sarif"]).code, 2);
    assert!(project.read("out/a.json").contains("\"schema_version\": 1"));
    assert!(project.read("b.sarif").contains("\"executionSuccessful\":false"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_an_error() {
    let run = Project::new(&[("main.tf", "")]).run(&["scan", "--output", "json=/dev/full"]);
    assert!(run.code == 2 && run.stderr.contains("cannot write /dev/full"), "{run:?}");
}

#[test]
fn scanned_text_cannot_drive_a_terminal_or_a_runner() {
    let template = "resource \"aws_ebs_volume\" \"a\" {\n  for_each = toset([\"x\\n::error::y\\u001b[2J##[error]\"])\n  encrypted = false # \u{1b}[2J\n}\n";
    let run = Project::new(&[("::error::a\u{1b}/main.tf", template)]).run(&["scan"]);
    assert!(
        run.stdout.contains("aws-ebs-unencrypted")
            && !run.stdout.contains(['\u{1b}', '\r'])
            && !run.stdout.contains("##[")
    );
    assert!(run.stdout.lines().all(|line| !line.trim_start().starts_with("::e")), "{}", run.stdout);
}
