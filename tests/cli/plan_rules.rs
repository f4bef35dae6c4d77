//! The `plan-*` rules of the gate, and what every format says of a plan. The plans are composed.

use serde_json::{Value, json};

use crate::support::plan::{Plan, UNKNOWN, policy, with};
use crate::support::{FORMATS, Project};

const NOTHING: [&str; 0] = [];

/// The addresses at which one rule blocks.
fn blocked_by(rule: &str, plan: &Plan) -> Vec<String> {
    plan.blockers().iter().filter_map(|line| Some(line.strip_prefix(rule)?.trim().to_owned())).collect()
}

fn guards_removed(plan: &Plan) -> Vec<String> {
    blocked_by("plan-removes-guard", plan)
}

fn bucket() -> Value {
    json!({"id": "b", "bucket": "b", "arn": "arn:aws:s3:::b"})
}

fn alarms(deleted: usize, kept: usize) -> Plan {
    let add = |plan: Plan, at| {
        let (address, values) = (format!("aws_cloudwatch_metric_alarm.a{at}"), json!({"id": at}));
        if at < deleted { plan.delete(&address, &values) } else { plan.keep(&address, &values) }
    };
    (0..deleted + kept).fold(Plan::default(), add)
}

#[test]
fn a_mass_deletion_is_more_than_the_limit_or_all_of_a_stack() {
    for (deleted, kept, blocks) in [(20, 1, false), (21, 1, true), (3, 0, false), (4, 0, true), (4, 1, false)]
    {
        assert_eq!(alarms(deleted, kept).blockers().len(), usize::from(blocks), "{deleted} of {kept} more");
    }
    let project = alarms(6, 1).project();
    project.write("driftgate.toml", "[gate]\nmax_deletions = 5");
    assert_eq!(project.report(&["gate", "plan.json"]).blockers(), ["plan-mass-deletion "]);
    assert_eq!(project.run(&["gate", "plan.json", "--accept", "plan-mass-deletion"]).code, 0);
}

#[test]
fn only_its_exact_id_waives_an_objection_to_a_plan_and_no_baseline_does() {
    let project = Plan::default().delete("aws_eip.a", &json!({"id": "a"})).project();
    project.run(&["gate", "plan.json", "--output", "json=old.json"]);
    assert_eq!(project.run(&["gate", "plan.json", "--baseline", "old.json"]).code, 1);
    for (rule, code) in [("plan-*", 1), ("plan-destroys-service", 0)] {
        project.write(
            "driftgate.toml",
            format!("[[waiver]]\nrule = '{rule}'\naddress = '*'\nreason = 'Moved.'"),
        );
        assert_eq!(project.run(&["gate", "plan.json"]).code, code);
    }
    project.write("driftgate.toml", "[types.aws_eip]\nis_service = false");
    assert_eq!(project.run(&["gate", "plan.json"]).code, 0);
}

#[test]
fn a_copy_or_a_plain_parameter_is_no_loss_and_its_original_is() {
    let cases = [
        ("aws_db_instance", json!({"replicate_source_db": "a"}), json!({"replicate_source_db": ""})),
        ("aws_ssm_parameter", json!({"type": "StringList"}), json!({"type": "SecureString"})),
        ("google_bigquery_table", json!({"type": "VIEW"}), json!({"type": "TABLE", "view": []})),
        (
            "azurerm_postgresql_flexible_server",
            json!({"create_mode": "Replica"}),
            json!({"create_mode": "Replica", "replication_role": "None"}),
        ),
    ];
    for (type_name, copy, original) in cases {
        let plan = Plan::default()
            .delete(&format!("{type_name}.copy"), &copy)
            .delete(&format!("{type_name}.own"), &original);
        assert_eq!(plan.blockers(), [format!("plan-destroys-data {type_name}.own")]);
    }
}

#[test]
fn disabling_a_key_blocks_while_something_is_encrypted_with_it() {
    let key = json!({"id": "k", "arn": "arn:aws:kms:eu-west-1:1:key/k", "is_enabled": true});
    let alias = json!({"id": "alias/a", "name": "alias/a", "target_key_id": "k"});
    let off = Plan::default()
        .update("aws_kms_key.a", &key, &json!({"is_enabled": false}))
        .keep("aws_kms_alias.a", &alias);
    assert_eq!(off.blockers(), NOTHING);
    let unnamed = Plan::default().delete("aws_kms_alias.a", &alias);
    assert_eq!(unnamed.blockers(), NOTHING);
    let queue = json!({"id": "q", "kms_master_key_id": "alias/a"});
    assert_eq!(unnamed.keep("aws_sqs_queue.a", &queue).blockers(), ["plan-destroys-service aws_kms_alias.a"]);
    for name in [&key["arn"], &alias["name"]] {
        let used = off.clone().keep("aws_sqs_queue.a", &json!({"id": "q", "kms_master_key_id": name}));
        assert_eq!(used.blockers(), ["plan-destroys-service aws_kms_key.a"]);
    }
}

#[test]
fn a_lost_object_blocks_only_if_it_does_not_come_back_the_same() {
    for (address, blocks) in
        [("aws_cloudwatch_metric_alarm.a", false), ("aws_eip.a", true), ("aws_sqs_queue.a", true)]
    {
        let plan =
            Plan::default().create(address, &json!({})).drifted(address, &json!({"id": "a"}), &Value::Null);
        assert_eq!(blocked_by("drift-locator", &plan).len(), usize::from(blocks), "{address}");
    }
}

#[test]
fn a_protection_that_is_switched_off_or_deleted_blocks() {
    let off = [
        ("aws_cloudtrail.a", json!({"enable_logging": true}), json!({"enable_logging": false})),
        ("aws_db_instance.a", json!({"backup_retention_period": 7}), json!({"backup_retention_period": 0})),
        ("aws_db_instance.a", json!({"deletion_protection": true}), json!({"deletion_protection": false})),
        ("aws_cloudfront_distribution.a", json!({"web_acl_id": "w"}), json!({"web_acl_id": ""})),
        ("google_storage_bucket.a", json!({"versioning": [{"enabled": true}]}), json!({"versioning": []})),
        ("huaweicloud_obs_bucket.a", json!({"versioning": true}), json!({"versioning": false})),
        ("huaweicloud_obs_bucket.a", json!({"versioning": true}), json!({"versioning": UNKNOWN})),
    ];
    for (address, on, off) in off {
        assert_eq!(guards_removed(&Plan::default().update(address, &on, &off)), [address], "{off}");
        assert_eq!(
            guards_removed(&Plan::default().update(address, &on, &json!({"tags": {"a": "b"}}))),
            NOTHING
        );
    }
    for (address, values) in [
        ("aws_wafv2_web_acl_association.a", json!({"resource_arn": "arn:lb"})),
        ("aws_cloudtrail.a", json!({"enable_logging": true})),
        ("aws_backup_selection.a", json!({"resources": ["arn:db"]})),
        ("azurerm_management_lock.a", json!({"scope": "/subscriptions/1"})),
    ] {
        assert_eq!(guards_removed(&Plan::default().delete(address, &values)), [address]);
    }
}

#[test]
fn a_guard_may_go_with_what_it_protects_or_give_way_to_another() {
    let block = json!({"id": "b", "bucket": "b", "block_public_acls": true});
    let address = "aws_s3_bucket_public_access_block.a";
    let removed = Plan::default().delete(address, &block);
    let stays = removed.clone().keep("aws_s3_bucket.a", &bucket());
    assert_eq!(guards_removed(&stays), [address]);
    assert_eq!(guards_removed(&removed.delete("aws_s3_bucket.a", &bucket())), NOTHING);
    assert_eq!(guards_removed(&stays.clone().create("aws_s3_bucket_public_access_block.b", &block)), NOTHING);
    let elsewhere = with(&block, &json!({"id": "c", "bucket": "c"}));
    assert_eq!(guards_removed(&stays.create("aws_s3_bucket_public_access_block.b", &elsewhere)), [address]);
    assert_eq!(guards_removed(&Plan::default().change(address, &["forget"], &block, &Value::Null)), NOTHING);
}

#[test]
fn one_trail_does_not_stand_in_for_another() {
    let trail = json!({"enable_logging": true});
    let plan = Plan::default().delete("aws_cloudtrail.data", &trail).keep("aws_cloudtrail.main", &trail);
    assert_eq!(guards_removed(&plan), ["aws_cloudtrail.data"]);
}

#[test]
fn the_mirror_on_a_bucket_does_not_stand_in_for_its_suspended_versioning() {
    let versioning = json!({"id": "b", "bucket": "b", "versioning_configuration": [{"status": "Enabled"}]});
    let owner = with(&bucket(), &json!({"versioning": [{"enabled": true}]}));
    let plan = Plan::default().update("aws_s3_bucket.a", &owner, &json!({"tags": {"a": "b"}})).update(
        "aws_s3_bucket_versioning.a",
        &versioning,
        &json!({"versioning_configuration": [{"status": "Suspended"}]}),
    );
    assert_eq!(guards_removed(&plan), ["aws_s3_bucket_versioning.a"]);
}

#[test]
fn a_deny_statement_may_be_respelt_or_widened_and_not_narrowed() {
    let insecure = json!({"Bool": {"aws:SecureTransport": "false"}});
    let deny = json!({"Effect": "Deny", "Principal": "*", "Action": ["s3:GetObject", "s3:PutObject"], "Resource": "arn:aws:s3:::b/*", "Condition": insecure});
    let cases = [
        (
            json!({"Sid": "TLS", "Principal": {"AWS": "*"}, "Condition": {"Bool": {"aws:SecureTransport": [false]}}}),
            false,
        ),
        (
            json!({"Action": "s3:*", "Resource": ["arn:aws:s3:::b", "arn:aws:s3:::b/*"], "Condition": {}}),
            false,
        ),
        (json!({"Condition": {"BoolIfExists": {"aws:securetransport": "false"}}}), false),
        (json!({"Principal": null, "NotPrincipal": {"AWS": "*"}}), true),
        (json!({"Action": "s3:PutObject"}), true),
        (json!({"Action": "s3:???Object"}), false),
        (json!({"Resource": "arn:aws:s3:::b/?"}), true),
        (json!({"Resource": "arn:aws:s3:::b/logs/*"}), true),
        (json!({"Principal": {"AWS": "arn:aws:iam::1:root"}}), true),
        (json!({"Condition": {"Bool": {"aws:SecureTransport": "true"}}}), true),
        (
            json!({"Condition": with(&insecure, &json!({"IpAddress": {"aws:SourceIp": "192.0.2.0/24"}}))}),
            true,
        ),
    ];
    for (edits, blocks) in cases {
        let old = json!({"id": "b", "bucket": "b", "policy": policy(&[&deny])});
        let plan = Plan::default().update(
            "aws_s3_bucket_policy.a",
            &old,
            &json!({"policy": policy(&[&with(&deny, &edits)])}),
        );
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks), "{edits}");
    }
}

#[test]
fn a_deny_statement_may_not_gain_an_exception_for_everyone_or_everything() {
    let from = |address: &str| json!({"NotIpAddress": {"aws:SourceIp": ["192.0.2.0/24", address]}});
    let deny = json!({"Effect": "Deny", "NotAction": ["s3:Get*", "s3:List*"], "Resource": "*", "Condition": from("::1/128")});
    for (edits, blocks) in [
        (json!({"NotAction": "s3:GetObject"}), false),
        (json!({"Condition": from("198.51.100.0/24")}), false),
        (json!({"NotAction": "s3:*"}), true),
        (json!({"Condition": from("0.0.0.0/0")}), true),
    ] {
        let inline =
            |statement: &Value| json!({"inline_policy": [{"name": "a", "policy": policy(&[statement])}]});
        let plan = Plan::default().update("aws_iam_role.a", &inline(&deny), &inline(&with(&deny, &edits)));
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks), "{edits}");
    }
}

#[test]
fn a_role_that_is_replaced_keeps_its_boundary() {
    let role = json!({"name": "a", "permissions_boundary": "arn:boundary"});
    let removed = |edits| guards_removed(&Plan::default().replace("aws_iam_role.a", &role, &edits));
    assert_eq!(removed(json!({"name": "b"})), NOTHING);
    assert_eq!(removed(json!({"name": "b", "permissions_boundary": null})), ["aws_iam_role.a"]);
}

#[test]
fn a_key_of_a_sensitive_map_that_forces_a_replacement_is_not_shown() {
    let project = Plan::default()
        .replace("aws_instance.a", &json!({"tags": {"FAKE-key": "1"}}), &json!({"tags": {"FAKE-key": "2"}}))
        .note("replace_paths", json!([["tags", "FAKE-key"]]))
        .note("after_sensitive", json!({"tags": true}))
        .project();
    let run = project.report(&["gate", "plan.json"]);
    assert_eq!(run.findings("plan-destroys-data")[0]["keys"], json!(["tags"]));
    assert!(!run.stdout.contains("FAKE"));
}

#[test]
fn detaching_a_policy_that_denies_blocks() {
    for (effect, blocks) in [("Deny", true), ("Allow", false)] {
        let statement = json!({"Effect": effect, "Action": "s3:DeleteBucket", "Resource": "*"});
        let plan = Plan::default()
            .keep(
                "aws_iam_policy.a",
                &json!({"id": "arn:p", "arn": "arn:p", "policy": policy(&[&statement])}),
            )
            .delete("aws_iam_role_policy_attachment.a", &json!({"role": "r", "policy_arn": "arn:p"}));
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks));
    }
}

fn of_every_kind() -> Project {
    let values = json!({"id": "a"});
    let project = Plan::default()
        .create("acme_box.made", &values)
        .replace("acme_box.swapped", &values, &json!({"size": 2}))
        .delete("acme_box.gone", &values)
        .keep("acme_box.adopted", &values)
        .note("importing", json!({"id": "a"}))
        .change("acme_box.dropped", &["forget"], &values, &Value::Null)
        .project();
    project.edit_json("plan.json", |plan| {
        plan["action_invocations"] = json!([{"address": "action.acme_stop.now"}])
    });
    project
}

#[test]
fn every_format_lists_what_the_plan_deletes_replaces_imports_forgets_and_invokes() {
    let project = of_every_kind();
    assert_eq!(project.run_all_formats(&["gate", "plan.json"]).code, 0);
    for format in FORMATS {
        let report = project.read(&format!("out/{format}"));
        for address in ["box.swapped", "box.gone", "box.adopted", "box.dropped", "stop.now"] {
            assert!(report.contains(address), "{format} lacks {address}");
        }
    }
    let changes = project.report(&["gate", "plan.json"]).json()["plans"][0]["changes"].clone();
    let actions: Vec<&Value> = changes.as_array().unwrap().iter().map(|change| &change["action"]).collect();
    assert_eq!(actions, ["create", "replace", "delete", "import", "forget", "invoke"]);
}

#[test]
fn merge_keeps_every_plan() {
    let project = of_every_kind();
    project.write("other.json", alarms(1, 1).text());
    project.run(&["gate", "plan.json", "--stack", "a", "--output", "json=a.json"]);
    project.run(&["gate", "other.json", "--stack", "b", "--output", "json=b.json"]);
    let merged = project.report(&["merge", "a.json", "b.json", "a.json"]).json();
    let stacks: Vec<&Value> = merged["plans"].as_array().unwrap().iter().map(|plan| &plan["stack"]).collect();
    assert_eq!(stacks, ["a", "b"]);
    let text = project.run(&["merge", "a.json", "b.json"]).stdout;
    assert!(text.contains("acme_box.gone") && text.contains("aws_cloudwatch_metric_alarm.a0"), "{text}");
}

#[test]
fn a_deny_statement_is_lost_when_its_condition_hardly_ever_holds() {
    let role = "arn:aws:iam::111122223333:role/a";
    let cases = [
        ("NotIpAddress", json!("192.0.2.0/24"), json!(["0.0.0.0/1", "128.0.0.0/1"]), true),
        ("NotIpAddress", json!("192.0.2.0/24"), json!(["10.0.0.0/8", "fc00::/7"]), false),
        ("ArnNotLike", json!(role), json!("arn:aws:iam::*:*"), true),
        ("ArnNotLike", json!(role), json!([role, "arn:aws:iam::*:role/admin-*"]), false),
        ("StringNotLike", json!("vpce-1"), json!("vpce-*"), true),
        ("StringNotLike", json!("vpce-1"), json!(format!("vpce-{}", "?".repeat(17))), true),
        ("ArnNotLike", json!(role), json!("arn:aws:iam::????????????:role/*"), true),
        ("StringLike", json!("public-read"), json!("public?read"), false),
        ("NumericLessThan", json!("1.2"), json!(0), true),
        ("NumericLessThan", json!("1.2"), json!("1.3"), false),
        ("NumericGreaterThan", json!(3600), json!(999_999), true),
        ("StringEquals", json!(["public-read", "public-read-write"]), json!("none"), true),
        ("StringLike", json!("public-read"), json!("public-*"), false),
    ];
    for (operator, before, now, blocks) in cases {
        let denying = |values: &Value| {
            let deny = json!({"Effect": "Deny", "Action": "*", "Resource": "*", "Condition": {operator: {"k": values}}});
            json!({"bucket": "b", "policy": policy(&[&deny])})
        };
        let plan = Plan::default().update("aws_s3_bucket_policy.a", &denying(&before), &denying(&now));
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks), "{operator} {now}");
    }
}

#[test]
fn a_boundary_that_allows_everything_is_none() {
    for (action, blocks) in [("*", true), ("s3:*", false)] {
        let allows = policy(&[&json!({"Effect": "Allow", "Action": action, "Resource": "*"})]);
        let plan =
            Plan::default().keep("aws_iam_policy.a", &json!({"arn": "arn:new", "policy": allows})).update(
                "aws_iam_user.a",
                &json!({"permissions_boundary": "arn:old"}),
                &json!({"permissions_boundary": "arn:new"}),
            );
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks), "{action}");
    }
}

#[test]
fn a_server_may_change_its_vault_and_not_leave_all() {
    let vault = |servers: Value| json!({"resources": servers});
    let leaves = Plan::default().keep("huaweicloud_compute_instance.a", &json!({"id": "s"})).update(
        "huaweicloud_cbr_vault.a",
        &vault(json!([{"server_id": "s"}])),
        &vault(json!([])),
    );
    assert_eq!(guards_removed(&leaves), ["huaweicloud_cbr_vault.a"]);
    let moves = leaves.create("huaweicloud_cbr_vault.b", &vault(json!([{"server_id": "s"}])));
    assert_eq!(guards_removed(&moves), NOTHING);
}

#[test]
fn a_lock_may_move_up_to_the_resource_group() {
    let group = |name: &str| format!("/subscriptions/1/resourceGroups/{name}");
    let account = group("a") + "/providers/Microsoft.Storage/storageAccounts/s";
    for (name, blocks) in [("a", false), ("ab", true)] {
        let plan = Plan::default().replace(
            "azurerm_management_lock.a",
            &json!({"scope": account}),
            &json!({"scope": group(name)}),
        );
        assert_eq!(guards_removed(&plan).len(), usize::from(blocks), "{name}");
    }
}

#[test]
fn a_new_resource_that_overwrites_a_protection_removes_it() {
    let deny = policy(&[&json!({"Effect": "Deny", "Principal": "*", "Action": "s3:*", "Resource": "*"})]);
    let protected = with(&bucket(), &json!({"versioning": [{"enabled": true}], "policy": deny}));
    let blocked = json!({"bucket": "b", "block_public_acls": true});
    let old = Plan::default()
        .keep("aws_s3_bucket.b", &protected)
        .keep("aws_s3_bucket_public_access_block.a", &blocked);
    let versioning = |status| json!({"bucket": "b", "versioning_configuration": [{"status": status}]});
    for (address, keeping, removing) in [
        ("aws_s3_bucket_versioning.new", versioning("Enabled"), versioning("Suspended")),
        ("aws_s3_bucket_public_access_block.new", blocked.clone(), json!({"bucket": "b"})),
        (
            "aws_s3_bucket_policy.new",
            json!({"bucket": "b", "policy": deny}),
            json!({"bucket": "b", "policy": policy(&[])}),
        ),
    ] {
        assert_eq!(guards_removed(&old.clone().create(address, &keeping)), NOTHING);
        assert_eq!(guards_removed(&old.clone().create(address, &removing)), [address]);
        let elsewhere = with(&removing, &json!({"bucket": "other"}));
        assert_eq!(guards_removed(&old.clone().create(address, &elsewhere)), NOTHING);
    }
}

#[test]
fn an_exclusive_list_detaches_the_deny_policies_that_it_leaves_out() {
    let deny = |action| policy(&[&json!({"Effect": "Deny", "Action": action, "Resource": "*"})]);
    for kind in ["role", "user", "group"] {
        let old = Plan::default()
            .keep(&format!("aws_iam_{kind}.a"), &json!({"id": "a", "name": "a"}))
            .keep("aws_iam_policy.fence", &json!({"arn": "arn:fence", "policy": deny("kms:*")}))
            .keep(&format!("aws_iam_{kind}_policy.inline"), &json!({kind: "a", "policy": deny("s3:*")}))
            .keep(
                &format!("aws_iam_{kind}_policy_attachment.a"),
                &json!({kind: "a", "policy_arn": "arn:fence"}),
            );
        let address = format!("aws_iam_{kind}_policy_attachments_exclusive.a");
        let listing = |arns: &[&str]| {
            old.clone().create(&address, &json!({format!("{kind}_name"): "a", "policy_arns": arns}))
        };
        assert_eq!(guards_removed(&listing(&["arn:fence"])), NOTHING);
        assert_eq!(guards_removed(&listing(&[])), [&*address]);
    }
}
