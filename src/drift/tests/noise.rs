use serde_json::json;

use super::*;
use crate::model::Marks;

#[test]
fn noise_is_not_drift() {
    let cases = [
        ("aws_vpc", "tags", json!(null), json!({})),
        ("aws_vpc", "enable_dns_hostnames", json!(null), json!(false)),
        ("aws_vpc", "region", json!(null), json!("us-east-1")),
        ("aws_s3_bucket", "bucket_region", json!(null), json!("us-east-1")),
        ("aws_dynamodb_table", "ttl", json!([]), json!([{"enabled": false, "attribute_name": ""}])),
        ("aws_instance", "vpc_security_group_ids", json!(["a", "b"]), json!(["b", "a"])),
        ("aws_iam_policy", "attachment_count", json!(0), json!(1)),
        ("aws_db_instance", "latest_restorable_time", json!("1"), json!("2")),
        (
            "azurerm_subnet",
            "id",
            json!("/subscriptions/1/resourceGroups/A"),
            json!("/subscriptions/1/resourcegroups/a"),
        ),
        (
            "google_compute_subnetwork",
            "network",
            json!("projects/p/n"),
            json!("https://www.googleapis.com/compute/v1/projects/p/n"),
        ),
        ("google_compute_instance", "label_fingerprint", json!("a"), json!("b")),
        ("huaweicloud_obs_bucket", "storage_info", json!([{"size": 1}]), json!([{"size": 2}])),
        ("acme_thing", "updated_at", json!("1"), json!("2")),
        ("acme_thing", "rules", json!([{"a": 1, "b": null}, {"a": 2}]), json!([{"a": 2}, {"a": 1, "b": ""}])),
        ("acme_thing", "settings", json!(r#"{"a": 1, "b": [2]}"#), json!(r#"{"b":[2],"a":1.0}"#)),
    ];
    for (type_name, name, recorded, live) in cases {
        assert_eq!(drifted(type_name, json!({name: recorded}), json!({name: live})), [""; 0], "{name}");
    }
}

#[test]
fn real_changes_are_found_at_their_deepest_path() {
    let cases = [
        ("aws_vpc", "enable_dns_hostnames", json!(true), json!(false), ""),
        ("aws_vpc", "enable_dns_hostnames", json!(true), json!(null), ""),
        ("aws_vpc", "tags", json!({"env": "a"}), json!({}), ".env"),
        ("aws_vpc", "tags", json!(null), json!({"env": ""}), ".env"),
        ("aws_vpc", "tags", json!({"updated_at": "1"}), json!({"updated_at": "2"}), ".updated_at"),
        ("aws_s3_bucket", "policy", json!("{\"Statement\":[]}"), json!(""), ""),
        ("aws_ecs_service", "desired_count", json!(1), json!(2), ""),
        ("aws_dynamodb_table", "ttl", json!([{"enabled": true}]), json!([{"enabled": false}]), "[0].enabled"),
        ("aws_dynamodb_table", "ttl", json!([{"enabled": true}]), json!([]), ""),
        (
            "aws_wafv2_web_acl",
            "default_action",
            json!([{"allow": []}]),
            json!([{"allow": [{}]}]),
            "[0].allow",
        ),
        ("aws_vpc_dhcp_options", "domain_name_servers", json!(["a", "b"]), json!(["b", "a"]), ""),
        ("google_compute_route", "next_hop_network", json!("a"), json!("b"), ""),
        ("huaweicloud_compute_instance", "public_ip", json!(null), json!("203.0.113.1"), ""),
        ("huaweicloud_networking_secgroup", "rules", json!(null), json!([{"ports": "22"}]), ""),
        ("huaweicloud_cce_cluster", "certificate_users", json!([]), json!([{"name": "x"}]), ""),
        ("terraform_data", "input", json!({"a": {}}), json!({}), ".a"),
        ("acme_thing", "node_count", json!(1), json!(2), ""),
        ("acme_thing", "steps", json!("[1,2]"), json!("[2,1]"), ""),
    ];
    for (type_name, name, recorded, live, rest) in cases {
        assert_eq!(
            drifted(type_name, json!({name: recorded}), json!({name: live})),
            [format!("{name}{rest}")]
        );
    }
}

#[test]
fn the_order_of_firewall_rules_matters() {
    let rules = |first, second| json!({"ingress_rules": [{"action": first}, {"action": second}]});
    let found = drifted("huaweicloud_vpc_network_acl", rules("deny", "allow"), rules("allow", "deny"));
    assert_eq!(found, ["ingress_rules[0].action", "ingress_rules[1].action"]);
}

#[test]
fn derived_attributes_are_reported_only_alone() {
    let recorded = json!({"tags": {"a": "1"}, "tags_all": {"a": "1", "b": "1"}});
    let live = json!({"tags": {"a": "2"}, "tags_all": {"a": "2", "b": "2"}});
    assert_eq!(drifted("aws_vpc", recorded, live), ["tags.a", "tags_all.b"]);
}

#[test]
fn a_volatile_tag_is_quiet_in_tags_all_too() {
    let tables = serde_json::from_value(json!({"aws_vpc": {"volatile": ["tags.Seen"]}})).unwrap();
    let tags = |seen| json!({"tags": {"Seen": seen}, "tags_all": {"Seen": seen}});
    let stack = stack(Stage::State, vec![resource("aws_vpc", tags("1"), tags("2"))]);
    assert!(findings_with(&stack, &tables).is_empty());
    assert_eq!(findings(&stack).len(), 1);
}

#[test]
fn policies_are_compared_statement_by_statement() {
    let policy = |statements: Json| Value::from(json!({"Statement": statements}).to_string());
    let kept = json!({"Sid": "", "Action": ["s3:Get"], "Principal": {"AWS": "1"}, "Condition": {"Bool": {"k": true}}});
    let respelt = json!({"Action": "S3:get", "Principal": {"AWS": "arn:aws:iam::1:root"}, "Condition": {"Bool": {"k": "true"}}});
    assert_eq!(changed_parts(&policy(kept.clone()), &policy(json!([respelt]))), None);
    let admin = json!({"Action": "*"});
    let parts = changed_parts(&policy(kept), &policy(json!([admin, respelt])));
    assert_eq!(parts, Some((vec![], vec![value(&admin)])));
    assert_eq!(changed_parts(&"a".into(), &"b".into()), None);
}

#[test]
fn a_secret_is_marked_in_every_view_and_its_keys_stay_out_of_paths() {
    let mut vpc =
        resource("aws_vpc", json!({}), json!({"tags": {"secret": "2"}, "tags_all": {"secret": "2"}}));
    let tags = value(&json!({"secret": "1"})).marked(Marks::SENSITIVE);
    vpc.recorded = Some(Value::object(vec![("tags".into(), tags)]));
    let database = resource("aws_db_instance", json!({"password": "1"}), json!({"password": "2"}));
    let found = findings(&stack(Stage::State, vec![vpc, database]));
    assert_eq!([&found[0].keys, &found[1].keys], [&["tags"], &["password"]]);
    for attribute in found.iter().flat_map(attributes) {
        assert_eq!([attribute.recorded.marks(), attribute.live.marks()], [Marks::SENSITIVE; 2]);
    }
}

#[test]
fn attributes_that_are_never_read_are_listed_once_per_type() {
    let of = |type_name| resource(type_name, json!({}), json!({}));
    let stack =
        stack(Stage::State, vec![of("huaweicloud_obs_bucket"), of("aws_vpc"), of("huaweicloud_obs_bucket")]);
    assert_eq!(unchecked(&stack), [("huaweicloud_obs_bucket".into(), vec!["acl"])]);
}

#[test]
fn an_overwritten_default_tag_shows_the_value_that_it_had() {
    let recorded = json!({"tags": {}, "tags_all": {"team": "a"}});
    let live = json!({"tags": {"team": "b", "new": "c"}, "tags_all": {"team": "b", "new": "c"}});
    assert_eq!(drifted("aws_vpc", recorded, live), ["tags.new", "tags.team", "tags_all.team"]);
}
