package rules.huaweicloud.swr.anonymous_access_test

import data.rules.huaweicloud.swr.anonymous_access as rule

test_on_in_state_fails if {
	resource := {"stage": "state", "values": {"anonymous_access": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["anonymous_access"]}
}

test_off_in_state_passes if {
	resource := {"stage": "state", "values": {"anonymous_access": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
