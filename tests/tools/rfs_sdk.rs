//! The official Python SDK against the mock of RFS, which shows that the mock's paths, signatures and replies are the SDK's.
//!
//! `DRIFTGATE_TEST_SDK_PYTHON` names an interpreter that has `huaweicloudsdkaos`.

use std::process::Command;

use serde_json::json;

use crate::support::rfs::{Mock, Plan, Stack, StackSet, World, sample};
use crate::support::{Project, Run, repository};

#[test]
fn the_sdk_reads_from_the_mock_what_we_do() {
    let plan = Plan::new("计划_1", sample("plan-ordinary-drift"));
    let stack = Stack { plans: vec![plan.clone()], ..Stack::new("商城") };
    let stacks = (0..11).map(|at| Stack::new(&format!("s{at}"))).chain([stack.clone()]).collect();
    let mock = Mock::start(World { stacks, set: Some(StackSet::sample()), ..World::default() });
    let ours = mock.run_with(&[], &["inspect", "rfs://cn-north-4/stacks/商城"]).json();
    mock.report(&["scan", "rfs://cn-north-4/stacks", "rfs://cn-north-4/stack-sets/baseline", "--no-builtin"]);
    mock.report(&["drift", "rfs://cn-north-4/stacks/商城"]);
    let our_calls = mock.calls("*");
    mock.world().log.clear();

    let python = std::env::var("DRIFTGATE_TEST_SDK_PYTHON")
        .expect("DRIFTGATE_TEST_SDK_PYTHON is not set; see .ci/run");
    let mut command = Command::new(python);
    mock.aim(command.arg(repository().join("tests/tools/rfs_sdk.py")));
    let read = Run::of(&mut command, b"").json();
    let served = json!({"metadata": stack.metadata, "resources": stack.resources, "plan": plan.metadata,
        "items": plan.items, "instances": StackSet::sample().instances});
    assert_eq!(read, served);
    assert!(mock.world().stacks[11].plans.is_empty());
    for call in mock.calls("GET *") {
        assert!(our_calls.contains(&call), "{call}");
    }
    let saved = Project::new(&[("reply.json", &json!({"stack_resources": read["resources"]}).to_string())]);
    assert_eq!(saved.run(&["inspect", "reply.json"]).json()["resources"], ours["resources"]);
}
