//! `rfs://` inputs, against the mock service.

use serde_json::{Value, json};

use crate::support::rfs::{Mock, Plan, Stack, StackSet, World, sample};
use crate::support::{Project, Run, fixture, place, text, zipped};

pub const SHOP: &str = "rfs://cn-north-4/stacks/shop";
const OPEN: &str = "huaweicloud-vpc-admin-port-open";
const OLD_ENGINE: &str = "huaweicloud-rds-engine-eol";

/// The sample stack, with each of these samples as a plan of that name.
pub fn shop(plans: &[&str]) -> Mock {
    let plans = plans.iter().map(|name| Plan::new(name, sample(name))).collect();
    Mock::start(World { stacks: vec![Stack { plans, ..Stack::new("shop") }], ..World::default() })
}

#[track_caller]
pub fn assert_incomplete(run: &Run, reason: &str) {
    assert!(run.code == 2 && run.problems().iter().any(|it| it.contains(reason)), "{reason}: {run:#?}");
}

fn line_of(words: &str) -> usize {
    let template = std::fs::read_to_string(fixture("rfs/template/main.tf")).unwrap();
    template.lines().position(|line| line.contains(words)).unwrap() + 1
}

#[test]
fn a_stack_is_judged_on_its_resources_with_lines_from_its_template() {
    let mock = shop(&[]);
    let run = mock.report(&["scan", SHOP]);
    assert_eq!((run.problems(), &run.json()["summary"]["resources"]), (vec![], &json!(11)));
    let finding = &run.findings(OLD_ENGINE)[0];
    assert_eq!(finding["stack"], SHOP);
    assert!(place(&finding["location"]).starts_with(&format!("{SHOP}/template/main.tf:")));
    assert_eq!(
        run.findings("huaweicloud-vpc-flow-logs")[0]["location"]["line"],
        line_of("\"huaweicloud_vpc\" \"main\"")
    );

    let verdicts = |run: &Run| -> Vec<String> {
        let line = |it: &Value| format!("{} {} {}", it["rule"], it["address"], it["status"]);
        let mut lines: Vec<_> = run.json()["findings"].as_array().unwrap().iter().map(line).collect();
        lines.sort();
        lines
    };
    let saved = Project::new(&[("reply.json", &sample("stack-resources").to_string())]);
    assert_eq!(verdicts(&run), verdicts(&saved.report(&["scan", "reply.json"])));
    assert_eq!(mock.calls("*/resources").len(), 2, "11 resources are two pages");
    let after_metadata = |line: &String| line.contains("/stacks/shop/") && !line.ends_with("/metadata");
    assert!(
        mock.world()
            .log
            .iter()
            .filter(|it| after_metadata(&it.line()))
            .all(|it| it.query.contains_key("stack_id"))
    );
    assert_eq!(mock.calls("GET *"), mock.calls("*"));

    let log = mock.run_with(&[], &["scan", SHOP, "--format", "sarif"]).json();
    assert_eq!(
        log["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "."
    );
    assert_eq!(mock.run_with(&[], &["inspect", SHOP]).json()["resources"].as_array().unwrap().len(), 11);
}

#[test]
fn private_modules_give_addresses_and_come_from_our_endpoint_once() {
    let source = |name: &str| format!("rf://rfs.cn-north-4.invalid/private/d1/{name}?version==1.0.0");
    let call = |name: &str| format!("module \"{name}\" {{\n  source = \"{}\"\n}}\n", source(name));
    let stack = |name| Stack {
        template: zipped(&[("main.tf", &(call("outer") + &call("gone")))]),
        ..Stack::new(name)
    };
    let modules = vec![
        ("outer/1.0.0", zipped(&[("main.tf", &call("inner"))])),
        ("inner/1.0.0", zipped(&[("main.tf", str::from_utf8(&Stack::new("").template).unwrap())])),
    ];
    let mock = Mock::start(World { stacks: vec![stack("a"), stack("商城")], modules, ..World::default() });
    let run = mock.report(&["scan", "rfs://cn-north-4/stacks"]);
    assert_eq!(
        run.verdicts(OLD_ENGINE),
        ["fail module.outer.module.inner.huaweicloud_rds_instance.orders"; 2]
    );
    assert_eq!(
        place(&run.findings(OLD_ENGINE)[1]["location"]),
        "rfs://cn-north-4/stacks/商城/template/main.tf:1"
    );
    assert!(
        run.problems().iter().all(|it| it.contains("module.gone") && it.contains("HTTP 404")),
        "{run:#?}"
    );
    assert_eq!((run.problems().len(), mock.calls("*/private-modules/*").len()), (2, 3));
}

#[test]
fn the_status_decides_whether_a_stack_can_be_read() {
    let with = |status: &str, resources: Value| {
        let mock = shop(&[]);
        mock.world().stacks[0].metadata["status"] = json!(status);
        mock.world().stacks[0].resources = resources;
        mock.report(&["scan", SHOP])
    };
    let listed = |name| sample(name)["stack_resources"].take();
    assert_incomplete(&with("DEPLOYMENT_IN_PROGRESS", listed("stack-resources")), "DEPLOYMENT_IN_PROGRESS");
    assert_incomplete(
        &with("A_NEW_STATUS", listed("stack-resources-in-progress")),
        "without their attributes",
    );
    assert!(with("DEPLOYMENT_FAILED", listed("stack-resources")).problems()[0].starts_with("warning"));
    let empty = with("CREATION_COMPLETE", json!([]));
    assert_eq!((empty.code, empty.problems()), (0, vec![]));
    assert_incomplete(
        &Mock::start(World::default()).report(&["scan", "rfs://cn-north-4/stacks"]),
        "no stacks",
    );
}

#[test]
fn a_plan_is_laid_over_the_stacks_resources() {
    let mock = shop(&["plan-replace-database"]);
    let plan = format!("{SHOP}/plans/plan-replace-database");
    let run = mock.report(&["gate", &plan]);
    assert_eq!(
        (run.code, run.verdicts("plan-destroys-data")),
        (1, vec!["fail huaweicloud_rds_instance.orders".into()])
    );
    assert_eq!(run.json()["summary"]["resources"], 11);
    // The item does not carry ssl_enable, but the stack's resources do. The new engine is the plan's.
    assert!(
        run.findings("huaweicloud-rds-ssl").is_empty() && run.findings(OLD_ENGINE).is_empty(),
        "{run:#?}"
    );
    let has_both_ids = |query: &std::collections::BTreeMap<_, _>| query.len() == 2;
    assert!(mock.world().log.iter().any(|it| it.line().ends_with("database") && has_both_ids(&it.query)));

    for status in ["CREATION_IN_PROGRESS", "CREATION_FAILED", "APPLIED"] {
        let mut world = mock.world();
        (world.stacks[0].plans[0].metadata["status"], world.polls_until_ready) = (json!(status), 9);
        drop(world);
        assert_incomplete(&mock.report(&["gate", &plan]), status);
    }
    mock.world().stacks[0].plans[0] = Plan::new("plan-replace-database", json!({}));
    assert_eq!(mock.report(&["gate", &plan]).code, 0);
    mock.world().stacks[0].plans[0].metadata["summary"] = json!({"resource_delete": 1});
    assert_incomplete(&mock.report(&["gate", &plan]), "lists none");
}

#[test]
fn a_named_template_is_evaluated_with_the_plans_variables_and_an_encrypted_one_is_unknown() {
    let attributes = [
        ("direction", "ingress"),
        ("protocol", "tcp"),
        ("ports", "22"),
        ("remote_ip_prefix", "(will be generated after apply)"),
    ];
    let item = json!({"resource_type": "huaweicloud_networking_secgroup_rule", "resource_name": "new", "action": "ADD",
        "attributes": attributes.map(|(name, value)| json!({"name": name, "target_value": value}))});
    let project = Project::new(&[(
        "main.tf",
        r#"
      variable "range" { default = "10.0.0.0/8" }
      resource "huaweicloud_networking_secgroup_rule" "new" { remote_ip_prefix = var.range }"#,
    )]);
    let mock = shop(&[]);
    let causes = |variable: Value, flags: &[&str]| {
        let mut plan = Plan::new("p", json!({"execution_plan_items": [item]}));
        plan.metadata["vars_structure"] = json!([variable]);
        mock.world().stacks[0].plans = vec![plan];
        let run = mock.report(&[&["gate", SHOP, "--only", OPEN], flags].concat());
        run.findings(OPEN)
            .iter()
            .map(|it| format!("{} {}", text(&it["status"]), it["causes"]))
            .collect::<String>()
    };
    let named = ["--template", project.root().to_str().unwrap()];
    let range = |value: &str| json!({"var_key": "range", "var_value": value});
    assert!(causes(range("10.1.0.0/16"), &[]).contains("--template"));
    assert_eq!(causes(range("10.1.0.0/16"), &named), "");
    assert_eq!(causes(range("0.0.0.0/0"), &named), "fail null");
    let encrypted = json!({"var_key": "range", "var_value": "00", "encryption": {"kms": {"id": "k"}}});
    assert_eq!(causes(encrypted, &named), r#"unknown ["var.range is encrypted"]"#);
}

#[cfg(unix)]
#[test]
fn the_gates_command_gets_the_ids_of_what_was_judged() {
    let mock = shop(&["plan-clean", "plan-replace-database"]);
    let script = "env | grep ^DRIFTGATE_RFS_ | sort; exit 7";
    let gate = |target: &str| mock.run_with(&[], &["gate", target, "--", "sh", "-c", script]);
    let wanted = [
        "PLAN_ID=id-of-plan-clean",
        "PLAN_NAME=plan-clean",
        "PROJECT_ID=0123456789abcdef0123456789abcdef",
        "REGION=cn-north-4",
        "STACK_ID=id-of-73686f70",
        "STACK_NAME=shop",
    ];
    for run in [gate(&format!("{SHOP}/plans/plan-clean")), gate(SHOP)] {
        let variables: Vec<_> =
            run.stdout.lines().filter_map(|line| line.strip_prefix("DRIFTGATE_RFS_")).collect();
        assert_eq!((run.code, &variables[..]), (7, &wanted[..]), "{run:#?}");
    }
    let refused = [
        ("stacks/shop/plans/plan-replace-database", 1),
        ("stacks/shop/plans/none", 2),
        ("stacks", 2),
        ("stack-sets/a", 2),
    ];
    for (path, code) in refused {
        let run = gate(&format!("rfs://cn-north-4/{path}"));
        assert!(run.code == code && !run.stdout.contains("PLAN_ID"), "{run:#?}");
    }
}

#[test]
fn drift_reads_the_newest_available_plan_and_states_its_age() {
    let mock = shop(&["plan-clean", "plan-locator-drift", "plan-ordinary-drift"]);
    mock.world().stacks[0].plans[0].metadata["status"] = json!("APPLIED");
    mock.world().stacks[0].plans[1].metadata["create_time"] = json!("2026-01-14T00:00:00Z");
    let run = mock.report(&["drift", SHOP]);
    assert_eq!((run.code, run.findings("drift-ordinary").len(), run.problems()), (1, 2, vec![]));
    let breaks = json!(["huaweicloud-obs-logging", "huaweicloud-obs-versioning"]);
    assert!(run.findings("drift-ordinary").iter().any(|it| it["drift"]["breaks"] == breaks));
    let notes = run.json()["notes"].to_string();
    assert!(
        notes.contains("plan-ordinary-drift, made") && notes.contains("days ago, at 2026-01-15 08:12 UTC"),
        "{notes}"
    );
    assert!(
        run.findings("drift-ordinary")
            .iter()
            .any(|it| it["location"]["line"] == line_of("security_group_ids"))
    );
    assert_eq!(
        mock.report(&["drift", &format!("{SHOP}/plans/plan-locator-drift")]).findings("drift-locator").len(),
        1
    );

    mock.world().stacks[0].metadata["update_time"] = json!("2026-02-01T00:00:00Z");
    assert!(mock.report(&["drift", SHOP]).problems()[0].contains("may have expired"));
    mock.world().stacks[0].plans.truncate(1);
    assert_incomplete(&mock.report(&["drift", SHOP]), "--refresh");
}

#[test]
fn a_stack_set_is_judged_per_instance_with_its_overrides() {
    const SET: &str = "rfs://cn-north-4/stack-sets/baseline";
    let mock = Mock::start(World { set: Some(StackSet::sample()), ..World::default() });
    let run = mock.run_with(&[("TF_VAR_admin_cidr", "0.0.0.0/0")], &["scan", SET, "--format", "json"]);
    let instance = format!("{SET}/ap-southeast-3/480ff43ea084d5f576f60091ddbe3a88");
    let [finding] = &run.findings(OPEN)[..] else { panic!("{run:#?}") };
    assert_eq!(
        (text(&finding["stack"]), place(&finding["origin"])),
        (&*instance, format!("{instance}/variables/vars_body:1"))
    );
    assert_eq!((run.code, &run.json()["summary"]["stacks"], run.problems().len()), (1, &json!(12), 2));
    assert!(["OPERATION_FAILED", "INOPERABLE"].iter().all(|status| run.problems().concat().contains(status)));

    // One instance is in the account of the credentials.
    let mut own =
        Stack { plans: vec![Plan::new("p", sample("plan-locator-drift"))], ..Stack::new("baseline-stack") };
    own.metadata["stack_id"] = sample("stack-instance")["stack_id"].take();
    mock.world().stacks.push(own);
    let run = mock.report(&["drift", SET]);
    assert_eq!(
        run.findings("drift-locator").iter().map(|it| text(&it["stack"])).collect::<Vec<_>>(),
        [&instance]
    );
    assert_eq!((run.code, &run.json()["summary"]["errors"]), (2, &json!(11)));
}
