package rules.huaweicloud.taurusdb.ssl_test

import data.rules.huaweicloud.taurusdb.ssl as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"ssl_option": "false"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_option"]}
}

test_empty_option_in_state_passes if {
	resource := {"stage": "state", "values": {"ssl_option": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
