package rules.huaweicloud.as.public_ip_test

import data.rules.huaweicloud.as.public_ip as rule

test_recorded_block_fails if {
	resource := {
		"stage": "state",
		"values": {"instance_config": [{"public_ip": [{"eip": [{"ip_type": "5_bgp"}]}]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["instance_config", 0, "public_ip"]}
}

test_empty_list_passes if {
	resource := {"stage": "state", "values": {"instance_config": [{"public_ip": []}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
