package rules.huaweicloud.css.no_auth_test

import data.rules.huaweicloud.css.no_auth as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"security_mode": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["security_mode"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"security_mode": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
