//! Replies of RFS that were saved to files.

use serde_json::{Value, json};

use crate::support::rfs::sample;
use crate::support::{Project, Run, fixture, place, text};

const OPEN: &str = "huaweicloud-vpc-admin-port-open";
const RULE: &str = "huaweicloud_networking_secgroup_rule";
const PENDING: &str = "(will be generated after apply)";

fn saved(reply: &Value) -> Project {
    Project::new(&[("reply.json", &reply.to_string())])
}

fn report(command: &str, reply: &Value) -> Run {
    saved(reply).report(&[command, "reply.json"])
}

fn plan(items: &[Value]) -> Value {
    json!({"execution_plan_items": items})
}

/// Each attribute is its name, its previous value and its target value.
fn item(type_name: &str, action: &str, id: &str, attributes: Value) -> Value {
    let attribute = |it: &Value| json!({"name": it[0], "previous_value": it[1], "target_value": it[2]});
    let attributes: Vec<Value> = attributes.as_array().unwrap().iter().map(attribute).collect();
    json!({"resource_type": type_name, "resource_name": "a", "action": action, "resource_id": id, "attributes": attributes})
}

fn drifted(mut item: Value) -> Value {
    item["drifted"] = json!(true);
    item
}

/// `RULE ADDRESS NEXT-DEPLOY KEYS` for each drifted resource, sorted.
fn drift(run: &Run) -> Vec<String> {
    let line = |it: &Value| {
        format!(
            "{} {} {} {}",
            text(&it["rule"]),
            text(&it["address"]),
            text(&it["drift"]["next_deploy"]),
            it["keys"]
        )
    };
    let mut lines: Vec<_> = ["drift-locator", "drift-ordinary"]
        .iter()
        .flat_map(|rule| run.findings(rule))
        .map(|it| line(&it))
        .collect();
    lines.sort();
    lines
}

#[test]
fn stack_resources_get_their_types_back() {
    let shown = saved(&sample("stack-resources")).run(&["inspect", "reply.json"]).json();
    let resources = shown["resources"].as_array().unwrap();
    let values = |address: &str| &resources.iter().find(|it| it["address"] == address).unwrap()["values"];
    assert_eq!(resources.len(), 11);
    let ssh = values(&format!("{RULE}.web_in[\"ssh\"]"));
    assert_eq!(
        [&ssh["ports"], &ssh["port_range_min"], &ssh["timeouts"]],
        [&json!("22"), &json!(22), &Value::Null]
    );
    assert_eq!(values("huaweicloud_compute_instance.web[1]")["enterprise_project_id"], "0");
    assert_eq!(values("huaweicloud_obs_bucket.assets")["versioning"], true);
    assert_eq!(values("huaweicloud_rds_instance.orders")["backup_strategy"][0]["keep_days"], 14);
}

#[test]
fn what_rfs_leaves_out_is_never_a_pass() {
    let mut page = sample("stack-resources");
    page["page_info"]["next_marker"] = json!("more");
    let cases = [
        ("gate", sample("plan-not-ready"), "list of items"),
        ("drift", json!({"execution_plan_items": null}), "list of items"),
        ("gate", sample("plan-metadata"), "list of items"),
        ("scan", sample("stack-resources-in-progress"), "without their attributes"),
        ("scan", page, "only one page"),
        ("gate", plan(&[item(RULE, "TRANSMUTE", "1", json!([]))]), "action"),
        ("gate", plan(&[json!({"action": "ADD"})]), "without a type"),
        ("gate", sample("stack-resources"), "not a plan"),
    ];
    for (command, reply, reason) in cases {
        let run = report(command, &reply);
        assert!(run.code == 2 && run.problems()[0].contains(reason), "{reason}: {run:#?}");
    }
    assert_eq!(report("gate", &plan(&[])).code, 0);
}

#[test]
fn only_resources_that_exist_are_judged() {
    let bucket = |status: &str, id: &str, acl: Option<&str>| {
        json!({
            "logical_resource_type": "huaweicloud_obs_bucket", "logical_resource_name": "b",
            "physical_resource_id": id, "resource_status": status,
            "resource_attributes": acl.map(|acl| json!([{"key": "acl", "value": acl}])),
        })
    };
    let scan = |listed: &[Value]| {
        let run = report("scan", &json!({"stack_resources": listed}));
        (run.code, run.json()["summary"]["resources"].as_u64().unwrap(), run.problems().len())
    };
    let public = |status| bucket(status, "old", Some("public-read"));
    for status in
        ["CREATION_COMPLETE", "CREATION_FAILED", "UPDATE_COMPLETE", "UPDATE_FAILED", "DELETION_FAILED"]
    {
        assert_eq!(scan(&[public(status)]), (1, 1, 0), "{status}");
    }
    let (gone, replacement) =
        (public("DELETION_COMPLETE"), bucket("CREATION_COMPLETE", "new", Some("private")));
    assert_eq!(scan(&[gone.clone(), bucket("DELETION_COMPLETE", "", None)]), (0, 0, 0));
    assert_eq!(scan(&[gone, replacement.clone()]).1, 1);
    let (_, resources, warnings) = scan(&[bucket("CREATION_FAILED", "", None), replacement]);
    assert_eq!((resources, warnings), (1, 1));
}

#[test]
fn drifted_items_are_paired_in_either_order() {
    let locator = [format!("drift-locator {RULE}.web_in[\"ssh\"] recreate []")];
    let ordinary = [
        r#"drift-ordinary huaweicloud_compute_instance.web[1] revert ["security_group_ids"]"#.to_owned(),
        r#"drift-ordinary huaweicloud_obs_bucket.assets revert ["logging","versioning"]"#.to_owned(),
    ];
    for (name, wanted) in
        [("plan-locator-drift", &locator[..]), ("plan-ordinary-drift", &ordinary), ("plan-clean", &[])]
    {
        let mut reply = sample(name);
        assert_eq!(drift(&report("drift", &reply)), wanted);
        reply["execution_plan_items"].as_array_mut().unwrap().reverse();
        assert_eq!(drift(&report("drift", &reply)), wanted);
    }
}

#[test]
fn the_partner_says_what_the_next_deploy_does() {
    let vpc = |action, id, attributes| item("huaweicloud_vpc", action, id, attributes);
    let renamed = drifted(vpc("UPDATE", "1", json!([["name", "a", "b"]])));
    let database = |password| json!([{"password": password, "port": 3306}]).to_string();
    let hidden = json!([["db", database("<sensitive>"), database("<sensitive>")]]);
    let cases = [
        (vec![renamed.clone()], r#"drift-ordinary huaweicloud_vpc.a keep ["name"]"#),
        (
            vec![renamed, vpc("DELETE_THEN_ADD", "1", json!([["name", "b", "a"]]))],
            r#"drift-ordinary huaweicloud_vpc.a replace ["name"]"#,
        ),
        (vec![drifted(vpc("DELETE", "1", json!([])))], "drift-locator huaweicloud_vpc.a keep []"),
        (
            vec![
                drifted(vpc("UPDATE", "2", json!([["id", "1", "2"]]))),
                vpc("ADD", "", json!([["name", null, "a"]])),
            ],
            r#"drift-locator huaweicloud_vpc.a recreate ["id"]"#,
        ),
        (
            vec![drifted(item("huaweicloud_rds_instance", "UPDATE", "1", hidden))],
            r#"drift-ordinary huaweicloud_rds_instance.a unknown ["db[0].password"]"#,
        ),
    ];
    for (items, wanted) in cases {
        assert_eq!(drift(&report("drift", &plan(&items))), [wanted]);
    }
    let silent = report("drift", &plan(&[drifted(vpc("UPDATE", "1", json!([])))]));
    assert!(silent.problems().iter().any(|problem| problem.contains("has drifted, but not in what")));
}

#[test]
fn the_gate_stops_the_loss_of_a_database_and_lets_a_harmless_change_through() {
    let run = report("gate", &sample("plan-replace-database"));
    assert_eq!((run.code, &run.findings("plan-destroys-data")[0]["keys"]), (1, &json!(["db"])));
    let project = saved(&sample("plan-clean"));
    project.write("source/main.tf", std::fs::read(fixture("rfs/template/main.tf")).unwrap());
    let run = project.report(&["gate", "reply.json", "--template", "source"]);
    assert_eq!(
        (run.code, &run.json()["plan"]["add"], &run.json()["plan"]["change"]),
        (0, &json!(1), &json!(1)),
        "{run:#?}"
    );
}

#[test]
fn an_attribute_that_an_item_does_not_carry_is_unknown() {
    let widened = item(RULE, "UPDATE", "1", json!([["remote_ip_prefix", "10.0.0.0/8", "0.0.0.0/0"]]));
    let run = report("gate", &plan(&[widened]));
    assert_eq!((run.code, run.verdicts(OPEN)), (1, vec![format!("unknown {RULE}.a")]));
    assert!(text(&run.findings(OPEN)[0]["causes"][0]).contains("--template"));
    let tagged = item("huaweicloud_obs_bucket", "UPDATE", "b", json!([["tags", "{}", "{\"a\":\"b\"}"]]));
    let run = report("scan", &plan(&[tagged]));
    assert_eq!(run.verdicts("huaweicloud-obs-versioning"), ["unknown huaweicloud_obs_bucket.a"]);
}

#[test]
fn only_a_template_that_is_named_and_agrees_settles_unknowns() {
    let attributes = json!([
        ["direction", null, "ingress"],
        ["protocol", null, "tcp"],
        ["ports", null, "22"],
        ["remote_ip_prefix", null, PENDING]
    ]);
    let project = saved(&plan(&[item(RULE, "ADD", "", attributes)]));
    let verdicts = |ports: &str, range: &str, flags: &[&str]| {
        let arguments = format!("direction = \"ingress\"\nprotocol = \"tcp\"\nports = \"{ports}\"\n{range}");
        project.write("main.tf", format!("resource \"{RULE}\" \"a\" {{\n{arguments}\n}}"));
        project.report(&[&["gate", "reply.json"], flags].concat()).verdicts(OPEN).concat()
    };
    let (private, named) = ("remote_ip_prefix = \"10.0.0.0/8\"", ["--template", "."]);
    assert_eq!(verdicts("22", private, &named), "");
    assert_eq!(verdicts("22", "", &named), format!("fail {RULE}.a"));
    assert_eq!(verdicts("22", private, &[]), format!("unknown {RULE}.a"));
    assert_eq!(verdicts("23", private, &named), format!("unknown {RULE}.a"));

    // The provider never fills this one in, so the plan's template must have set it.
    project.edit_json("reply.json", |reply| {
        let attributes = reply["execution_plan_items"][0]["attributes"].as_array_mut().unwrap();
        attributes.push(json!({"name": "description", "target_value": PENDING}));
    });
    assert_eq!(verdicts("22", private, &named), format!("unknown {RULE}.a"));
}

#[test]
fn resources_of_different_modules_are_kept_apart() {
    let bucket = |name: &str, from: &str, to: &str| {
        item(
            "huaweicloud_obs_bucket",
            "UPDATE",
            name,
            json!([["bucket", name, name], ["versioning", from, to]]),
        )
    };
    let items = [
        drifted(bucket("logs", "true", "false")),
        drifted(bucket("site", "true", "false")),
        bucket("site", "false", "true"),
    ];
    let project = saved(&plan(&items));
    let wanted = |logs: &str, site: &str| {
        [(logs, "keep"), (site, "revert")].map(|(module, next)| {
            format!("drift-ordinary module.{module}.huaweicloud_obs_bucket.a {next} [\"versioning\"]")
        })
    };
    let run = project.report(&["drift", "reply.json"]);
    assert_eq!(drift(&run), wanted("_[\"logs\"]", "_[\"site\"]"));
    assert!(run.problems().iter().any(|problem| problem.contains("several resources are called")));

    project.write("main.tf", "module \"m\" {\n  for_each = { x = \"logs\", y = \"site\" }\n  source = \"./m\"\n  name = each.value\n}");
    project.write(
        "m/main.tf",
        "variable \"name\" {}\nresource \"huaweicloud_obs_bucket\" \"a\" {\n  bucket = var.name\n}",
    );
    let run = project.report(&["drift", "reply.json"]);
    assert_eq!(drift(&run), wanted("m[\"x\"]", "m[\"y\"]"));
    assert_eq!(place(&run.findings("drift-ordinary")[0]["location"]), "m/main.tf:2");
}

#[test]
fn a_password_that_arrives_in_clear_is_not_printed() {
    let database = |password| json!([{"password": password}]).to_string();
    let attributes = json!([["db", database("FAKE-old-password"), database("FAKE-new-password")]]);
    let project = saved(&plan(&[drifted(item("huaweicloud_rds_instance", "UPDATE", "1", attributes))]));
    for command in ["drift", "inspect"] {
        let run = project.run(&[command, "reply.json"]);
        assert!(run.stdout.contains("password") && !run.stdout.contains("FAKE-"), "{run:#?}");
    }
}
