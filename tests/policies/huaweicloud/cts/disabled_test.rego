package rules.huaweicloud.cts.disabled_test

import data.rules.huaweicloud.cts.disabled as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"enabled": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enabled"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
