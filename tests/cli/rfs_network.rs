//! The client, when the service is slow, busy or broken.

use std::time::Duration;

use serde_json::json;

use crate::rfs_service::{SHOP, assert_incomplete, shop};
use crate::support::rfs::{ACCESS_KEY, Fault, Mock, PROJECT, Plan, SECRET_KEY, Stack, TOKEN, World};

const SCAN: [&str; 4] = ["scan", SHOP, "--format", "json"];

#[test]
fn passing_faults_change_nothing_in_the_report() {
    let mock = shop(&[]);
    let undisturbed = mock.report(&["scan", SHOP]).stdout;
    mock.world().faults = vec![("*/metadata", Fault::Status(429)); 6];
    mock.world().faults.extend([
        ("*/projects", Fault::Status(502)),
        ("*/resources", Fault::CutShort),
        ("*/resources", Fault::Stall),
        ("*/templates", Fault::Status(500)),
        ("*/obs/*", Fault::CutShort),
    ]);
    assert_eq!(mock.run_with(&[("DRIFTGATE_RFS_REQUEST_SECONDS", "2")], &SCAN).stdout, undisturbed);
    assert!(mock.world().faults.is_empty());
}

#[test]
fn a_long_pause_is_announced() {
    let mock = shop(&[]);
    mock.world().faults = vec![("*/metadata", Fault::Status(429)), ("*/metadata", Fault::Busy)];
    let notice = "driftgate: Huawei Cloud is busy; waiting 3 s before attempt 3 of 9\n";
    assert_eq!(mock.report(&["scan", SHOP]).stderr, notice);
}

#[test]
fn a_lasting_fault_is_an_error_that_repeats_no_secret() {
    let cases = [
        ("*/metadata", Fault::Status(403), 1, "IAM policy (HTTP 403, APIG.0001, request r-1)"),
        ("*/metadata", Fault::Status(429), 9, "throttling"),
        ("*/metadata", Fault::Status(503), 4, "HTTP 503"),
        ("*/metadata", Fault::Body("{}"), 1, "lacks the name and id"),
        ("*/resources", Fault::CutShort, 4, "cut short"),
        ("*/resources", Fault::Body("<html>Sign in</html>"), 1, "not what RFS would send"),
        ("*/resources", Fault::EndlessList, 2, "does not end"),
        ("*/obs/*", Fault::Status(403), 1, "cannot read its template"),
    ];
    for (pattern, fault, attempts, reason) in cases {
        let mock = shop(&[]);
        mock.world().faults = vec![(pattern, fault); 20];
        assert_incomplete(&mock.report(&["scan", SHOP]), reason);
        assert_eq!(mock.calls(pattern).len(), attempts, "{reason}");
    }
}

#[test]
fn credentials_come_from_the_sdks_variables_or_the_providers() {
    let mock = shop(&[]);
    let provider = [
        ("HUAWEICLOUD_SDK_AK", ""),
        ("HW_ACCESS_KEY", ACCESS_KEY),
        ("HW_SECRET_KEY", SECRET_KEY),
        ("HW_SECURITY_TOKEN", TOKEN),
        ("HW_PROJECT_ID", PROJECT),
    ];
    assert_eq!(mock.run_with(&provider, &SCAN).json()["summary"]["resources"], 11);
    assert!(mock.calls("*/projects").is_empty());
    assert_incomplete(&mock.run_with(&[("HUAWEICLOUD_SDK_SK", "FAKE-wrong")], &SCAN), "HTTP 401");
    assert_incomplete(&mock.run_with(&[("HUAWEICLOUD_SDK_AK", "")], &SCAN), "set HUAWEICLOUD_SDK_AK");
}

#[test]
fn a_proxy_is_used_unless_the_host_is_exempt() {
    let mock = shop(&[]);
    for (exempt, is_proxied) in [("", true), ("127.0.0.1", false)] {
        mock.world().log.clear();
        let run = mock.run_with(&[("HTTP_PROXY", &mock.url), ("NO_PROXY", exempt)], &SCAN);
        assert_eq!(run.problems(), [""; 0]);
        assert!(mock.world().log.iter().all(|request| request.is_proxied == is_proxied));
    }
}

#[test]
fn a_hundred_stacks_are_read_sixteen_at_a_time_even_on_one_thread() {
    let mut stacks: Vec<Stack> = (0..100).map(|at| Stack::new(&format!("s{at}"))).collect();
    stacks[7].metadata["status"] = json!("DEPLOYMENT_IN_PROGRESS");
    let mock =
        Mock::start(World { stacks, delay: Duration::from_millis(50), gather: 16, ..World::default() });
    let scan = ["scan", "rfs://cn-north-4/stacks", "--only", "huaweicloud-rds-*", "--format", "json"];
    let run = mock.run_with(&[], &[&scan[..], &["--jobs", "1"]].concat());
    assert_incomplete(&run, "stacks/s7");
    assert_eq!((mock.world().most_under_way, &run.json()["summary"]["stacks"]), (16, &json!(99)));

    let mut world = mock.world();
    (world.delay, world.gather, world.most_under_way) = (Duration::ZERO, 3, 0);
    drop(world);
    assert_eq!(mock.run_with(&[("DRIFTGATE_RFS_CONCURRENCY", "3")], &scan).stdout, run.stdout);
    assert_eq!(mock.world().most_under_way, 3);
}

#[test]
fn shards_share_the_stacks_and_merge_to_the_whole() {
    let stacks = (0..5).map(|at| Stack::new(&format!("s{at}"))).collect();
    let mock = Mock::start(World { stacks, ..World::default() });
    let scan = |flags: &[&str]| mock.report(&[&["scan", "rfs://cn-north-4/stacks"], flags].concat());
    let shards = ["1/2", "2/2"].map(|part| scan(&["--shard", part]));
    assert_eq!(shards.each_ref().map(|shard| shard.json()["summary"]["stacks"].clone()), [3, 2]);
    let project =
        crate::support::Project::new(&[("1.json", &shards[0].stdout), ("2.json", &shards[1].stdout)]);
    assert_eq!(project.report(&["merge", "1.json", "2.json"]).stdout, scan(&[]).stdout);
}

#[test]
fn a_stack_in_another_shard_explains_a_policy_and_declares_a_secret() {
    const SECRET: &str = "FAKE-9f8e7d6c5b4a";
    let policy = json!({"Statement": [{"Effect": "Deny", "Action": ["DeleteObject"]}]}).to_string();
    let drifted = json!({"execution_plan_items": [{
        "resource_type": "huaweicloud_obs_bucket", "resource_name": "assets", "resource_id": "shop-prod-assets",
        "action": "UPDATE", "mode": "RESOURCE", "drifted": true,
        "attributes": [
            {"name": "policy", "previous_value": "", "target_value": policy},
            {"name": "storage_class", "previous_value": "STANDARD", "target_value": SECRET},
        ],
    }]});
    let shop = Stack { plans: vec![Plan::new("nightly", drifted)], ..Stack::new("shop") };
    let template = format!(
        r#"variable "word" {{
          default   = "{SECRET}"
          sensitive = true
        }}
        resource "huaweicloud_obs_bucket_policy" "assets" {{ bucket = "shop-prod-assets" }}"#
    );
    let resources = json!([{
        "logical_resource_type": "huaweicloud_obs_bucket_policy", "logical_resource_name": "assets",
        "physical_resource_id": "shop-prod-assets", "resource_status": "CREATION_COMPLETE",
        "resource_attributes": [{"key": "bucket", "value": "shop-prod-assets"}, {"key": "policy", "value": policy}],
    }]);
    let plans = vec![Plan::new("nightly", json!({}))];
    let guard = Stack { template: template.into(), resources, plans, ..Stack::new("zone") };

    let live_values = |stacks: Vec<Stack>| {
        let mock = Mock::start(World { stacks, ..World::default() });
        let run = mock.report(&["drift", "rfs://cn-north-4/stacks", "--shard", "1/2"]);
        assert_eq!(run.json()["summary"]["stacks"], 1, "{run:?}");
        let attributes = run.findings("drift-ordinary")[0]["drift"]["attributes"].clone();
        Vec::from_iter(attributes.as_array().unwrap().iter().map(|it| it["live"].clone()))
    };
    assert_eq!(live_values(vec![shop.clone(), guard]), ["(sensitive)"]);
    let alone = live_values(vec![shop]);
    assert!(alone.len() == 2 && alone[1] == SECRET, "{alone:?}");
}
