use serde_json::json;

use super::*;

fn steady(type_name: &str, values: Json) -> Resource {
    resource(type_name, values.clone(), values)
}

/// The live value that is left unexplained when the owner's attribute goes from empty to `live`.
fn unexplained(type_name: &str, name: &str, live: Json, mut siblings: Vec<Resource>) -> Option<Json> {
    siblings.push(resource(type_name, json!({"id": "own", name: null}), json!({"id": "own", name: live})));
    findings(&stack(Stage::State, siblings)).first().map(|finding| json_of(&attributes(finding)[0].live))
}

#[test]
fn a_sibling_explains_only_its_own_owner() {
    let versioning = |bucket| vec![steady("aws_s3_bucket_versioning", json!({"bucket": bucket}))];
    let live = json!([{"enabled": true}]);
    assert_eq!(unexplained("aws_s3_bucket", "versioning", live.clone(), versioning("own")), None);
    assert_eq!(unexplained("aws_s3_bucket", "versioning", live.clone(), versioning("other")), Some(live));
}

#[test]
fn a_peer_added_by_hand_to_a_managed_rule_is_drift() {
    let rule = |cidrs| json!([{"from_port": 22, "to_port": 22, "protocol": "tcp", "cidr_blocks": cidrs}]);
    let sibling = |type_name, cidr| {
        let values = json!({"security_group_id": "own", "from_port": 22, "to_port": 22, "ip_protocol": "6", "cidr_ipv4": cidr});
        steady(type_name, values)
    };
    let siblings = vec![
        sibling("aws_vpc_security_group_ingress_rule", "10.0.0.0/8"),
        sibling("aws_vpc_security_group_egress_rule", "0.0.0.0/0"),
    ];
    let found =
        unexplained("aws_security_group", "ingress", rule(json!(["10.0.0.0/8", "0.0.0.0/0"])), siblings);
    assert_eq!(found, Some(rule(json!(["0.0.0.0/0"]))));
}

#[test]
fn rules_are_matched_however_each_resource_spells_them() {
    let live =
        json!([{"from_port": 0, "to_port": 0, "protocol": "-1", "self": true, "cidr_blocks": ["a", "b"]}]);
    let old = |direction| {
        let values = json!({"security_group_id": "own", "type": direction, "protocol": "all", "to_port": 65535, "cidr_blocks": ["b", "a"]});
        steady("aws_security_group_rule", values)
    };
    let new = json!({"security_group_id": "own", "ip_protocol": "-1", "referenced_security_group_id": "own"});
    let new = steady("aws_vpc_security_group_ingress_rule", new);
    assert_eq!(
        unexplained("aws_security_group", "ingress", live.clone(), vec![old("ingress"), new.clone()]),
        None
    );
    let left = unexplained("aws_security_group", "ingress", live, vec![old("egress"), new]).unwrap();
    assert_eq!(left.as_array().unwrap().len(), 2);
}

#[test]
fn elements_that_no_sibling_explains_are_drift() {
    let cases = [
        (
            "aws_iam_role",
            "inline_policy",
            json!([{"name": "a"}, {"name": "b"}]),
            "aws_iam_role_policy",
            json!({"role": "own", "name": "a"}),
        ),
        (
            "aws_iam_role",
            "managed_policy_arns",
            json!(["a", "b"]),
            "aws_iam_policy_attachment",
            json!({"roles": ["x", "own"], "policy_arn": "a"}),
        ),
        (
            "aws_route_table",
            "route",
            json!([{"cidr_block": "a"}, {"ipv6_cidr_block": "a"}]),
            "aws_route",
            json!({"route_table_id": "own", "destination_cidr_block": "a"}),
        ),
        (
            "aws_network_acl",
            "ingress",
            json!([{"rule_no": 1}, {"rule_no": 2}]),
            "aws_network_acl_rule",
            json!({"network_acl_id": "own", "egress": false, "rule_number": 1}),
        ),
        (
            "huaweicloud_networking_secgroup_v2",
            "rules",
            json!([{"id": "a"}, {"id": "b"}]),
            "huaweicloud_networking_secgroup_rule_v2",
            json!({"security_group_id": "own", "id": "a"}),
        ),
    ];
    for (owner, name, live, sibling, values) in cases {
        assert_eq!(
            unexplained(owner, name, live.clone(), vec![steady(sibling, values)]),
            Some(json!([live[1]])),
            "{name}"
        );
    }
}

#[test]
fn a_deleted_sibling_is_reported_and_its_echo_is_not() {
    let role = |policies| json!({"id": "own", "inline_policy": policies});
    let role = resource("aws_iam_role", role(json!([{"name": "a"}])), role(json!([])));
    let policy = resource("aws_iam_role_policy", json!({"role": "own", "name": "a"}), Json::Null);
    let found = findings(&stack(Stage::State, vec![role, policy]));
    assert_eq!(found.iter().map(|it| &*it.address).collect::<Vec<_>>(), ["aws_iam_role_policy.a"]);
}

#[test]
fn configuration_adds_echoes() {
    let echo =
        json!({"attribute": "members", "sibling": "acme_member", "link": "team", "match": {".": "user"}});
    let tables = serde_json::from_value(json!({"acme_team": {"echoes": [echo]}})).unwrap();
    let team =
        resource("acme_team", json!({"id": "t", "members": []}), json!({"id": "t", "members": ["a", "b"]}));
    let stack = stack(Stage::State, vec![team, steady("acme_member", json!({"team": "t", "user": "a"}))]);
    let found = findings_with(&stack, &tables);
    assert_eq!(json_of(&attributes(&found[0])[0].live), json!(["b"]));
}
