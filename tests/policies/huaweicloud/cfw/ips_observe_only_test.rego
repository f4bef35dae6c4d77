package rules.huaweicloud.cfw.ips_observe_only_test

import data.rules.huaweicloud.cfw.ips_observe_only as rule

test_observation_in_state_fails if {
	resource := {"stage": "state", "values": {"ips_protection_mode": 0}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ips_protection_mode"]}
}

test_strict_in_state_passes if {
	resource := {"stage": "state", "values": {"ips_protection_mode": 1}}
	found := rule.deny with input as resource
	count(found) == 0
}
