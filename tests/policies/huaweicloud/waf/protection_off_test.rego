package rules.huaweicloud.waf.protection_off_test

import data.rules.huaweicloud.waf.protection_off as rule

test_bypass_in_state_fails if {
	resource := {"stage": "state", "values": {"protect_status": -1}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protect_status"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"protect_status": 1}}
	found := rule.deny with input as resource
	count(found) == 0
}
