package rules.huaweicloud.cfw.allow_any_inbound_test

import data.rules.huaweicloud.cfw.allow_any_inbound as rule

test_open_rule_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {
			"type": 0,
			"direction": 0,
			"action_type": 0,
			"status": 1,
			"source_addresses": ["0.0.0.0/0"],
			"custom_services": [],
			"applications": ["ANY"],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["action_type"]}
}

test_disabled_rule_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {
			"type": 0,
			"direction": 0,
			"action_type": 0,
			"status": 0,
			"source_addresses": ["0.0.0.0/0"],
			"custom_services": [],
			"applications": ["ANY"],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
