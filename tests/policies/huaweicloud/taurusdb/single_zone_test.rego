package rules.huaweicloud.taurusdb.single_zone_test

import data.rules.huaweicloud.taurusdb.single_zone as rule

test_single_in_state_fails if {
	resource := {"stage": "state", "values": {"availability_zone_mode": "single"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["availability_zone_mode"]}
}

test_multi_in_state_passes if {
	resource := {"stage": "state", "values": {"availability_zone_mode": "multi"}}
	found := rule.deny with input as resource
	count(found) == 0
}
