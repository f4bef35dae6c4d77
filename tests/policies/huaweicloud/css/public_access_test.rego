package rules.huaweicloud.css.public_access_test

import data.rules.huaweicloud.css.public_access as rule

test_world_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"public_access": [{"whitelist_enabled": true, "whitelist": "203.0.113.7,0.0.0.0/0"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_access", 0, "whitelist"]}
}

test_kibana_without_whitelist_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"public_access": [], "kibana_public_access": [{"whitelist_enabled": false, "whitelist": ""}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["kibana_public_access", 0, "whitelist_enabled"]}
}

test_private_cluster_in_state_passes if {
	resource := {"stage": "state", "values": {"public_access": [], "kibana_public_access": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
