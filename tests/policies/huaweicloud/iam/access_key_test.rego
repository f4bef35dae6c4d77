package rules.huaweicloud.iam.access_key_test

import data.rules.huaweicloud.iam.access_key as rule

test_active_in_state_fails if {
	resource := {"stage": "state", "values": {"status": "active"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["status"]}
}

test_inactive_in_state_passes if {
	resource := {"stage": "state", "values": {"status": "inactive"}}
	found := rule.deny with input as resource
	count(found) == 0
}
