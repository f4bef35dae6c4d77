//! `--policy rfs://REGION/hooks`, against the mock service.

use serde_json::{Value, json};

use crate::rfs_service::assert_incomplete;
use crate::support::rfs::{Fault, Mock, World};
use crate::support::{Project, Run, text, zipped};

const HOOKS: &str = "rfs://cn-north-4/hooks";

fn hook(name: &str, target: &str, mode: &str, policy: impl Into<Vec<u8>>) -> (Value, Vec<u8>) {
    let configuration = json!({"target_stacks": target, "failure_mode": mode});
    let id = format!("id-{}", hex::encode(name));
    (
        json!({"hook_name": name, "hook_id": id, "default_version": "1.2.0", "configuration": configuration}),
        policy.into(),
    )
}

/// Refuses a plan that has this type. Its `deny` is only a helper.
fn refusing(type_name: &str) -> String {
    format!(
        "package policy\nimport rego.v1\ndefault hook_result := {{\"is_passed\": true}}\n\
         deny contains it.address if {{ some it in input.resource_changes; it.type == {type_name} }}\n\
         hook_result := {{\"is_passed\": false, \"err_msg\": concat(\",\", deny)}} if count(deny) > 0\n"
    )
}

fn packed(type_name: &str) -> Vec<u8> {
    let library = format!(
        "package lib.names\nimport rego.v1\nrefused := \"{type_name}\"\ndeny contains \"no\" if true\n"
    );
    zipped(&[("main.rego", &refusing("data.lib.names.refused")), ("lib/names.rego", &library)])
}

fn scan(mock: &Mock, arguments: &[&str], configuration: &str) -> Run {
    let project = Project::new(&[
        ("main.tf", "resource \"huaweicloud_vpc\" \"a\" {}"),
        ("driftgate.toml", configuration),
    ]);
    Run::of(
        mock.driftgate(project.root()).args(["scan", "--no-builtin", "--format=json"]).args(arguments),
        b"",
    )
}

fn refusals(run: &Run) -> Vec<String> {
    let line = |it: &Value| format!("{} {}", text(&it["rule"]), text(&it["severity"]));
    let mut lines: Vec<String> = run.json()["findings"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn each_hook_runs_alone_by_its_failure_mode_although_all_have_one_package() {
    let vpc = refusing("\"huaweicloud_vpc\"");
    let mut hooks = vec![
        hook("no-vpc", "ALL", "FAIL", vpc.clone()),
        hook("advice", "ALL", "WARN", vpc.clone()),
        hook("draft", "NONE", "FAIL", vpc),
        hook("网络", "ALL", "FAIL", packed("huaweicloud_vpc")),
        hook("存储", "ALL", "FAIL", packed("huaweicloud_obs_bucket")),
    ];
    hooks.extend((0..10).map(|at| hook(&format!("h{at}"), "ALL", "FAIL", refusing("\"other\""))));
    let mock = Mock::start(World { hooks, ..World::default() });
    let expected =
        ["hooks.____.hook_result high", "hooks.advice.hook_result low", "hooks.no_vpc.hook_result high"];
    for run in [scan(&mock, &["--policy", HOOKS], ""), scan(&mock, &[], &format!("policy = [\"{HOOKS}\"]"))] {
        assert_eq!(
            (refusals(&run), run.problems(), run.code),
            (expected.map(String::from).to_vec(), vec![], 1)
        );
    }
    mock.world().hooks.drain(2..);
    mock.world().hooks.remove(0);
    assert_eq!(scan(&mock, &["--policy", HOOKS], "").code, 0);
}

#[test]
fn a_hook_that_cannot_be_had_or_decides_nothing_is_never_a_silent_pass() {
    let hooks = vec![
        hook("a", "ALL", "FAIL", refusing("\"other\"")),
        hook("b", "ALL", "FAIL", refusing("\"huaweicloud_vpc\"")),
        hook("idle", "ALL", "FAIL", "package policy\nx := 1\n"),
    ];
    let faults = vec![("*/a/versions/*", Fault::Status(403))];
    let mock = Mock::start(World { hooks, faults, ..World::default() });
    let run = scan(&mock, &["--policy", HOOKS], "");
    assert_incomplete(&run, "cannot read rfs://cn-north-4/hooks/a/1.2.0");
    assert_incomplete(&run, "hooks/idle/1.2.0 has no `hook_result`");
    assert_eq!(refusals(&run), ["hooks.b.hook_result high"]);

    assert_incomplete(&scan(&mock, &["--policy", "rfs://cn-north-4/stacks"], ""), "rfs://REGION/hooks");
    mock.world().hooks.clear();
    assert_incomplete(&scan(&mock, &["--policy", HOOKS], ""), "no hook in");
}
