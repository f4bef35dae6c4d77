package rules.huaweicloud.waf.basic_protection_off_test

import data.rules.huaweicloud.waf.basic_protection_off as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"options": [{"basic_web_protection": false}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["options", 0, "basic_web_protection"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"options": [{"basic_web_protection": true}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
