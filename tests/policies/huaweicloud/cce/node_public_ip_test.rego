package rules.huaweicloud.cce.node_public_ip_test

import data.rules.huaweicloud.cce.node_public_ip as rule

test_address_bound_by_hand_fails if {
	resource := {"stage": "state", "values": {"eip_id": "", "public_ip": "203.0.113.10"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip"]}
}

test_declared_address_is_reported_once if {
	resource := {"stage": "state", "values": {"eip_id": "eip-id", "public_ip": "203.0.113.10"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["eip_id"]}
}

test_private_node_in_state_passes if {
	resource := {"stage": "state", "values": {"eip_id": "", "eip_ids": [], "iptype": "", "public_ip": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_address_bound_by_hand_fails_in_a_plan_too if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_cce_node",
		"values": {"id": "node", "public_ip": "203.0.113.9"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip"]}
}
