//! The codes of errors and warnings: in reports, in the docs and in the configuration.

use driftgate::model::{Code, Level};
use serde_json::Value;
use strum::{EnumMessage, IntoEnumIterator};

use crate::support::{FORMATS, Project, Run, assert_page_is_current, text};

const IDLE_WAIVER: &str = "# driftgate:ignore aws-ebs-unencrypted scratch data\n\
    resource \"aws_ebs_volume\" \"a\" {\n  encrypted = true\n}\n";
const SILENCE: &str = "[diagnostics]\nunused-waiver = \"off\"\n";

fn codes(run: &Run) -> Vec<String> {
    run.json()["problems"].as_array().unwrap().iter().map(|it| text(&it["code"]).to_owned()).collect()
}

#[test]
fn the_diagnostics_reference_is_up_to_date() {
    let mut page = "# Errors and warnings\n\n\
        Each problem in a report has a code, as in `warning[unused-waiver]`. Codes are stable, but messages may be\n\
        reworded. This page is generated from [`src/model/code.rs`](../src/model/code.rs).\n"
        .to_owned();
    let errors = "Errors\n\nSomething could not be read or run. The exit code is 2, and an error cannot be turned off.";
    let warnings = "Warnings\n\nThe run went on. A warning blocks only under `--strict`, and\n\
        [can be turned off](configuration.md#turning-a-warning-off).";
    for (level, heading) in [(Level::Error, errors), (Level::Warning, warnings)] {
        page += &format!("\n## {heading}\n\n| Code | Meaning | What to do |\n| --- | --- | --- |\n");
        for code in Code::iter().filter(|code| code.occurs_as(level)) {
            let lines: Vec<&str> = code.get_documentation().unwrap().lines().collect();
            let [meaning, remedy] = lines[..] else { panic!("`{code}` needs a comment of two lines") };
            page += &format!("| `{code}` | {meaning} | {remedy} |\n");
        }
    }
    assert!(Code::iter().all(|code| page.contains(&format!("| `{code}` |"))), "a code has no level");
    assert_page_is_current("docs/diagnostics.md", &page);
}

#[test]
fn a_problem_has_the_code_of_its_kind() {
    let cases = [
        ("resource \"a_b\" \"c\" {", "syntax-error"),
        ("resource \"a_b\" {}", "invalid-template"),
        ("resorce \"a_b\" \"c\" {}", "unexpected-block"),
        ("variable \"a\" {}\nvariable \"a\" {}", "duplicate-declaration"),
        ("variable \"n\" {}\nresource \"a_b\" \"c\" { count = var.n }", "unknown-instances"),
        ("resource \"a_b\" \"c\" { d = 1 + \"x\" }", "invalid-expression"),
        (IDLE_WAIVER, "unused-waiver"),
    ];
    for (template, code) in cases {
        assert_eq!(codes(&Project::new(&[("main.tf", template)]).report(&["scan"])), [code], "{template}");
    }
}

#[test]
fn every_format_shows_the_code() {
    let project = Project::new(&[("main.tf", IDLE_WAIVER)]);
    let run = project.run_all_formats(&["scan", "--strict"]);
    assert!(run.stdout.starts_with("warning[unused-waiver]: this waiver"), "{run:#?}");
    for format in FORMATS {
        assert!(project.read(&format!("out/{format}")).contains("unused-waiver"), "{format}");
    }
}

#[test]
fn a_silenced_warning_is_left_out_and_does_not_block() {
    let project = Project::new(&[("main.tf", IDLE_WAIVER)]);
    assert_eq!(project.run(&["scan", "--strict"]).code, 1);
    project.write("driftgate.toml", SILENCE);
    let run = project.report(&["scan", "--strict"]);
    assert_eq!((run.code, codes(&run)), (0, vec![]));

    project.write("more.tf", "resorce \"a_b\" \"c\" {}");
    assert_eq!(codes(&project.report(&["scan"])), ["unexpected-block"]);
    project.write("driftgate.toml", format!("{SILENCE}unexpected-block = \"off\""));
    assert_eq!(project.run(&["scan", "--strict"]).code, 0);
}

#[test]
fn a_merge_of_shards_keeps_a_warning_silenced() {
    for (configuration, exit_code, expected) in [("", 1, &["unused-waiver"][..]), (SILENCE, 0, &[])] {
        let project = Project::new(&[
            ("a/main.tf", IDLE_WAIVER),
            ("b/main.tf", "locals {}"),
            ("driftgate.toml", configuration),
        ]);
        project.run(&["scan", "--strict", "--shard=1/2", "--output=json=1.json"]);
        project.run(&["scan", "--strict", "--shard=2/2", "--output=json=2.json"]);
        let run = project.report(&["merge", "1.json", "2.json"]);
        assert_eq!(codes(&run), expected);
        assert_eq!(run.code, exit_code);
    }
}

#[test]
fn an_untrusted_change_cannot_silence_a_warning() {
    let project = Project::new(&[("main.tf", IDLE_WAIVER)]);
    let git = |arguments: &[&str]| {
        let mut git = std::process::Command::new("git");
        git.current_dir(project.root()).args(["-c", "user.name=a", "-c", "user.email=a@example.com"]);
        assert_eq!(Run::of(git.args(arguments), b"").code, 0);
    };
    let commit = || {
        git(&["add", "."]);
        git(&["commit", "-m", "a"]);
    };
    git(&["init"]);
    commit();
    project.write("driftgate.toml", SILENCE);
    assert_eq!(project.run(&["scan", "--strict", "--trust=HEAD"]).code, 1);
    commit();
    assert_eq!(project.run(&["scan", "--strict", "--trust=HEAD"]).code, 0);
}

#[test]
fn only_the_code_of_a_warning_can_be_silenced() {
    let cases = [
        ("unused-wavier = \"off\"", "unknown diagnostic code `unused-wavier`; did you mean `unused-waiver`?"),
        ("syntax-error = \"off\"", "`syntax-error` is an error, and only a warning can be turned off"),
        ("unused-waiver = \"of\"", "unknown value `of`; did you mean `off`?"),
    ];
    for (line, message) in cases {
        let project =
            Project::new(&[("main.tf", "locals {}"), ("driftgate.toml", &format!("[diagnostics]\n{line}"))]);
        let run = project.report(&["scan"]);
        assert_eq!((run.code, run.problems()), (2, vec![format!("error driftgate.toml:2 {message}")]));
    }
}

#[test]
fn an_error_stays_when_the_warnings_of_its_code_are_silenced() {
    let plan = r#"{"format_version": "0.1", "terraform_version": "0.13.7", "planned_values": {}, "resource_changes": []}"#;
    let project = Project::new(&[
        ("plan.json", plan),
        ("driftgate.toml", "[diagnostics]\ndrift-not-recorded = \"off\""),
    ]);
    let run = project.report(&["drift", "plan.json"]);
    assert_eq!((run.code, codes(&run)), (2, vec!["drift-not-recorded".to_owned()]));
}

#[test]
fn a_stored_report_merges_whatever_codes_it_has() {
    let project = Project::new(&[("main.tf", IDLE_WAIVER)]);
    project.run(&["scan", "--output=json=report.json"]);
    let merged = || project.report(&["merge", "report.json"]).json()["problems"].clone();
    let mut problems = merged();
    assert_eq!(problems[0].as_object_mut().unwrap().remove("code").unwrap(), "unused-waiver");
    project.edit_json("report.json", |report| report["problems"] = problems.clone());
    assert_eq!(merged(), problems);
    assert!(project.run(&["merge", "report.json"]).stdout.starts_with("warning: this waiver"));
    project.edit_json("report.json", |report| {
        report["problems"][0]["code"] = Value::from("from-a-later-release")
    });
    assert_eq!(merged(), problems);
}
