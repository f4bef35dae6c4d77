package rules.huaweicloud.css.https_test

import data.rules.huaweicloud.css.https as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"https_enabled": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["https_enabled"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"https_enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
