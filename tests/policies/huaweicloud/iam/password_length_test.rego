package rules.huaweicloud.iam.password_length_test

import data.rules.huaweicloud.iam.password_length as rule

test_default_in_state_fails if {
	resource := {"stage": "state", "values": {"minimum_password_length": 8}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["minimum_password_length"]}
}

test_long_minimum_in_state_passes if {
	resource := {"stage": "state", "values": {"minimum_password_length": 14}}
	found := rule.deny with input as resource
	count(found) == 0
}
