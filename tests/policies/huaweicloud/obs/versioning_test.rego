package rules.huaweicloud.obs.versioning_test

import data.rules.huaweicloud.obs.versioning as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"versioning": false, "parallel_fs": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["versioning"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"versioning": true, "parallel_fs": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
