package rules.huaweicloud.iam.operation_protection_test

import data.rules.huaweicloud.iam.operation_protection as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"protection_enabled": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protection_enabled"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"protection_enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
