package rules.huaweicloud.dcs.whitelist_test

import data.rules.huaweicloud.dcs.whitelist as rule

test_placeholder_group_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"security_group_id": "securityGroupId", "whitelist_enable": true, "whitelists": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["whitelists"]}
}

test_world_in_state_fails if {
	resource := {"stage": "state", "values": {"whitelists": [{"ip_address": ["10.0.1.0/24", "0.0.0.0/0"]}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["whitelists", 0, "ip_address", 1]}
}

test_narrow_list_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"whitelist_enable": true, "whitelists": [{"ip_address": ["10.0.1.0/24"]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
