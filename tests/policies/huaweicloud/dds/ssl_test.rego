package rules.huaweicloud.dds.ssl_test

import data.rules.huaweicloud.dds.ssl as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"ssl": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"ssl": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
