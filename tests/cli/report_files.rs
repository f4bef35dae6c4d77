//! A report never replaces an input of the run, nor another report.

use std::fs;

use crate::support::{Project, volumes};

const TEMPLATE: &str =
    "variable \"size\" {}\nresource \"aws_ebs_volume\" \"a\" {\n  tags = { note = file(\"note.txt\") }\n}\n";

fn project() -> Project {
    Project::new(&[
        ("main.tf", TEMPLATE),
        ("note.txt", "text"),
        ("values.txt", "size = 1\n"),
        ("state.json", &volumes(1)),
        ("settings.conf", "strict = false\n"),
        ("policy/p.rego", "package main\ndeny contains \"no\" if data.limit > 5\n"),
        ("data/limits.json", "{\"limit\": 1}"),
        ("other/terraform.tfstate", &volumes(1)),
    ])
}

fn assert_refused(project: &Project, arguments: &str, output: &str) {
    let before = project.read(output);
    let flag = format!("--output=json={output}");
    let run = project.run(&arguments.split(' ').chain([&*flag]).collect::<Vec<_>>());
    assert!(run.code == 2 && run.stderr.contains("must not replace"), "{output}: {run:#?}");
    assert_eq!(project.read(output), before);
}

#[test]
fn no_kind_of_input_is_replaced() {
    let project = project();
    let scan = "scan . state.json --var-file values.txt --config settings.conf --policy policy --data data";
    let inputs = "main.tf note.txt values.txt state.json settings.conf policy/p.rego data/limits.json";
    for output in inputs.split(' ').chain(["data/../state.json", "other/terraform.tfstate"]) {
        assert_refused(&project, scan, output);
    }
    for shard in ["1/2", "2/2"] {
        assert_refused(&project, &format!("scan state.json --shard {shard}"), "state.json");
    }
    project.run(&["scan", "state.json", "--output=json=report.json"]);
    assert_refused(&project, "merge report.json", "report.json");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_hide_an_input_or_a_report() {
    let project = project();
    let at = |path: &str| project.root().join(path);
    std::os::unix::fs::symlink("state.json", at("soft")).unwrap();
    std::os::unix::fs::symlink(".", at("here")).unwrap();
    std::os::unix::fs::symlink("report", at("dangling")).unwrap();
    fs::hard_link(at("state.json"), at("hard")).unwrap();
    for output in ["soft", "hard", "here/state.json"] {
        assert_refused(&project, "scan state.json", output);
    }
    let run = project.run(&["scan", "state.json", "--output=json=report", "--output=html=dangling"]);
    assert!(run.code == 2 && run.stderr.contains("another report"), "{run:#?}");
    assert!(project.read("report").starts_with('{'));
    assert_eq!(
        project.run(&["scan", "state.json", "--output=json=/dev/null", "--output=html=/dev/null"]).code,
        0
    );
}

#[test]
fn earlier_reports_and_the_baseline_are_rewritten() {
    let project = project();
    project.write("driftgate.toml", "baseline = \"baseline.json\"\n");
    let arguments = ["scan", "--fail-on=low", "--output=json=baseline.json", "--output=json=copy.json"];
    assert_eq!([0; 3].map(|_| project.run(&arguments).code), [1, 0, 0]);
    let run = project.run(&["scan", "--output=sarif=baseline.json"]);
    assert!(run.code == 2 && run.stderr.contains("it is the baseline"), "{run:#?}");
    assert_eq!(fs::read(project.root().join("copy.json")).unwrap(), project.read("baseline.json").as_bytes());
}
