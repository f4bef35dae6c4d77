package rules.huaweicloud.obs.force_destroy_test

import data.rules.huaweicloud.obs.force_destroy as rule

test_recorded_on_fails if {
	resource := {"stage": "state", "values": {"force_destroy": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["force_destroy"]}
}

test_recorded_off_passes if {
	resource := {"stage": "state", "values": {"force_destroy": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
