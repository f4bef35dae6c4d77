package rules.huaweicloud.cdn.https_test

import data.rules.huaweicloud.cdn.https as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"configs": [{"https_settings": [{"https_enabled": false}]}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["configs", 0, "https_settings", 0, "https_enabled"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"configs": [{"https_settings": [{"https_enabled": true}]}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
