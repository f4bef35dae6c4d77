//! `drift --refresh` on a stack, and the temporary plan that it must not leave behind.

use serde_json::{Value, json};

use crate::rfs_service::{SHOP, assert_incomplete, shop};
use crate::support::rfs::{Fault, Mock, sample};
use crate::support::zipped;

const REFRESH: [&str; 3] = ["drift", "--refresh", SHOP];

fn drifted_shop() -> Mock {
    let mock = shop(&["plan-clean"]);
    mock.world().next_items = sample("plan-ordinary-drift");
    mock
}

#[track_caller]
fn assert_cleaned_up(mock: &Mock) {
    let world = mock.world();
    let names: Vec<&Value> =
        world.stacks[0].plans.iter().map(|plan| &plan.metadata["execution_plan_name"]).collect();
    assert_eq!(names, ["plan-clean"]);
    assert!(
        world
            .log
            .iter()
            .filter(|it| it.method == "DELETE")
            .all(|it| it.query.contains_key("execution_plan_id"))
    );
}

fn last_posted(mock: &Mock) -> Value {
    serde_json::from_slice(&mock.world().log.iter().rfind(|it| it.method == "POST").unwrap().body).unwrap()
}

#[test]
fn a_plan_is_made_from_what_is_deployed_then_read_and_deleted() {
    let mock = drifted_shop();
    mock.world().polls_until_ready = 2;
    let run = mock.report(&REFRESH);
    assert_eq!((run.code, run.findings("drift-ordinary").len(), run.problems()), (1, 2, vec![]));
    let (posted, metadata) = (last_posted(&mock), sample("stack-metadata"));
    let template = String::from_utf8(mock.world().stacks[0].template.clone()).unwrap();
    assert_eq!(posted["template_body"], template);
    assert_eq!(
        [&posted["vars_body"], &posted["vars_structure"]],
        [&metadata["vars_body"], &metadata["vars_structure"]]
    );
    assert_cleaned_up(&mock);

    mock.world().stacks[0].template = zipped(&[("main.tf", &template)]);
    mock.world().next_items = json!({});
    assert_eq!(mock.report(&REFRESH).code, 0);
    assert!(last_posted(&mock)["template_uri"].is_string());
    assert_cleaned_up(&mock);
}

#[test]
fn the_plan_is_deleted_after_any_error() {
    let cases = [
        ("POST *", Fault::CutShort, "cut short"),
        ("POST *", Fault::Status(403), "HTTP 403"),
        ("POST *", Fault::Status(500), "HTTP 500"),
        ("GET */driftgate-*/metadata", Fault::Status(400), "HTTP 400"),
        ("GET */driftgate-*[0-9a-f][0-9a-f][0-9a-f]", Fault::Body("["), "not what RFS would send"),
    ];
    for (pattern, fault, reason) in cases {
        let mock = drifted_shop();
        mock.world().faults = vec![(pattern, fault)];
        assert_incomplete(&mock.report(&REFRESH), reason);
        assert_eq!(mock.calls("POST *").len(), 1);
        assert_cleaned_up(&mock);
    }
    let mock = shop(&["plan-clean"]);
    assert_incomplete(&mock.report(&REFRESH), "CREATION_FAILED");
    mock.world().polls_until_ready = 5;
    assert_incomplete(&mock.report(&[&REFRESH[..], &["--timeout", "1ms"]].concat()), "--timeout");
    assert_cleaned_up(&mock);
}

#[test]
fn a_plan_that_cannot_be_deleted_is_named_and_the_drift_is_still_reported() {
    let mock = drifted_shop();
    mock.world().faults = vec![("DELETE *", Fault::Status(403)); 9];
    let run = mock.report(&REFRESH);
    assert_incomplete(&run, last_posted(&mock)["execution_plan_name"].as_str().unwrap());
    assert_eq!(run.findings("drift-ordinary").len(), 2);
    assert!(mock.report(&["drift", SHOP]).json()["notes"].to_string().contains("plan-clean"));
}

#[cfg(unix)]
#[test]
fn the_plan_is_deleted_after_ctrl_c_even_while_it_is_being_made() {
    use std::process::{Command, Stdio};

    let (mock, folder) = (drifted_shop(), tempfile::tempdir().unwrap());
    mock.world().polls_until_ready = usize::MAX;
    let child = mock
        .driftgate(folder.path())
        .args(REFRESH)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    mock.await_call("GET */driftgate-*/metadata");
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    mock.await_call("DELETE *");
    mock.world().polls_until_ready = 0;
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(2) && String::from_utf8_lossy(&output.stdout).contains("interrupted")
    );
    assert_cleaned_up(&mock);
}
