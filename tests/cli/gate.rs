//! What the gate blocks, and when it runs its command.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{Project, Run, driftgate, text};

fn clean() -> Project {
    Project::from_fixture("drift/refresh-noise-only")
}

#[test]
fn destroying_data_blocks_but_forgetting_and_moving_do_not() {
    let project = Project::from_fixture("drift/template-replaces-data");
    let run = project.report(&["gate", "plan.json", "--no-builtin", "--fail-on", "critical"]);
    assert_eq!(run.code, 1);
    let destroyed = ["aws_db_instance.orders", "aws_dynamodb_table.carts", "aws_s3_bucket.invoices"];
    assert_eq!(run.blockers(), destroyed.map(|address| format!("plan-destroys-data {address}")));
    let database = run
        .findings("plan-destroys-data")
        .into_iter()
        .find(|finding| finding["address"] == destroyed[0])
        .unwrap();
    assert!(text(&database["message"]).contains("storage_encrypted"));
    assert_eq!(run.json()["plan"]["sha256"], hex::encode(Sha256::digest(project.read("plan.json"))));
}

#[test]
fn accepted_findings_are_recorded_as_waived() {
    let project = Project::from_fixture("drift/template-replaces-data");
    let accepted = ["aws_db_instance.orders", "aws_dynamodb_table.carts", "aws_s3_bucket.invoices"]
        .map(|address| format!("--accept=plan-destroys-data={address}"));
    let some = project.report(&["gate", "plan.json", "--no-builtin", &accepted[0], &accepted[1]]);
    assert_eq!(some.blockers(), ["plan-destroys-data aws_s3_bucket.invoices"]);
    let all =
        project.report(&["gate", "plan.json", "--no-builtin", &accepted[0], &accepted[1], &accepted[2]]);
    assert_eq!((all.code, &all.json()["summary"]["waived"]), (0, &json!(3)));
}

#[test]
fn of_drift_only_recreation_and_what_it_left_broken_block() {
    let run = Project::from_fixture("drift/web-stack-tampered").report(&["gate", "plan.json"]);
    let expected = [
        // The plan leaves this group as it is, but drift opened it. The plan closes `web` again.
        "aws-ec2-admin-port-open aws_security_group.db",
        // A lost group or access block comes back as it was, and a subnet does not.
        "drift-locator aws_subnet.private[2]",
    ];
    assert_eq!(run.blockers(), expected);
}

#[test]
fn old_debt_is_shown_and_does_not_block() {
    let run = clean().report(&["gate", "plan.json", "--fail-on", "low"]);
    assert_eq!(run.code, 0);
    assert_eq!(run.verdicts("aws-vpc-flow-logs-off"), ["fail aws_vpc.main"]);
}

#[test]
fn what_is_not_a_whole_plan_is_refused() {
    let project = clean();
    let plan = project.read("plan.json");
    project.write("cut.json", &plan[..plan.len() / 2]);
    let edited = |name: &str, edit: fn(&mut Value)| {
        project.write(name, &plan);
        project.edit_json(name, edit);
    };
    edited("errored.json", |plan| plan["errored"] = true.into());
    edited("newer.json", |plan| plan["format_version"] = "2.0".into());
    edited("stripped.json", |plan| drop(plan.as_object_mut().unwrap().remove("resource_changes")));
    edited("odd.json", |plan| plan["resource_changes"][0]["change"]["actions"] = json!(["explode"]));
    for (name, content) in [
        ("object.json", "{}"),
        ("list.json", "[]"),
        ("empty.json", ""),
        ("text.json", "Plan: 1 to add"),
        ("bare.json", r#"{"format_version":"1.0"}"#),
    ] {
        project.write(name, content);
    }
    let names = [
        "cut",
        "errored",
        "newer",
        "stripped",
        "odd",
        "object",
        "list",
        "empty",
        "text",
        "bare",
        "refresh-plan",
        "state",
        "absent",
    ];
    for name in names {
        let run = project.report(&["gate", &format!("{name}.json"), "--fail-on", "never"]);
        assert_eq!((run.code, &run.json()["verdict"]), (2, &json!("error")), "{name}");
    }
}

#[test]
fn a_targeted_plan_gets_a_warning() {
    let project = clean();
    assert!(project.report(&["gate", "plan.json"]).problems().is_empty());
    project.edit_json("plan.json", |plan| plan["resource_changes"].as_array_mut().unwrap().truncate(2));
    let run = project.report(&["gate", "plan.json"]);
    assert!(run.code == 0 && run.problems()[0].contains("only part of the stack"), "{run:?}");
    assert_eq!(project.run(&["gate", "plan.json", "--strict"]).code, 1);
}

#[test]
fn a_plan_can_come_from_standard_input() {
    let project = Project::from_fixture("drift/template-replaces-data");
    let run = Run::of(
        driftgate(project.root()).args(["gate", "-", "--format", "json"]),
        project.read("plan.json").as_bytes(),
    );
    assert_eq!(run.json()["findings"], project.report(&["gate", "plan.json"]).json()["findings"]);
}

#[cfg(unix)]
mod command {
    use super::*;

    const SCRIPT: &str = "touch ran; exit 7";

    #[test]
    fn runs_on_a_pass_and_gives_its_exit_code() {
        let project = clean();
        assert_eq!(project.run(&["gate", "plan.json", "--", "sh", "-c", SCRIPT, "./plan.json"]).code, 7);
        assert!(project.root().join("ran").exists());
    }

    #[test]
    fn gets_its_arguments_with_no_shell() {
        let run = clean().run(&["gate", "plan.json", "--", "echo", "plan.json", "$HOME; *"]);
        assert!(run.stdout.ends_with("plan.json $HOME; *\n"), "{}", run.stdout);
    }

    #[test]
    fn does_not_run_on_a_block_or_for_another_plan() {
        let project = Project::from_fixture("drift/template-replaces-data");
        assert_eq!(project.run(&["gate", "plan.json", "--", "sh", "-c", SCRIPT, "plan.json"]).code, 1);
        assert_eq!(
            project
                .run(&["gate", "plan.json", "--fail-on", "never", "--", "sh", "-c", SCRIPT, "tfplan"])
                .code,
            2
        );
        assert!(!project.root().join("ran").exists());
    }

    #[test]
    fn does_not_run_if_the_plan_has_changed_since() {
        let project = clean();
        // The gate waits at each pipe, so the plan changes between the verdict and the command.
        let pipes = ["first", "second"].map(|name| project.root().join(name));
        assert!(std::process::Command::new("mkfifo").args(&pipes).status().unwrap().success());
        let gate = ["gate", "plan.json", "--output=json=first", "--output=json=second", "--"];
        let run = std::thread::scope(|scope| {
            let run = scope.spawn(|| project.run(&[&gate[..], &["sh", "-c", SCRIPT, "plan.json"]].concat()));
            project.read("first");
            project.write("plan.json", project.read("plan.json") + "\n");
            project.read("second");
            run.join().unwrap()
        });
        assert!(run.code == 2 && run.stderr.contains("has changed"), "{run:?}");
        assert!(!project.root().join("ran").exists());
    }
}
