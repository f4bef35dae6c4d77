package rules.huaweicloud.fgs.plaintext_secret_test

import data.rules.huaweicloud.fgs.plaintext_secret as rule

test_secret_in_state_fails if {
	resource := {"stage": "state", "values": {"user_data": `{"HOST": "db", "api_key": "FAKE-key"}`}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["user_data", "api_key"]}
}

test_empty_variables_in_state_pass if {
	resource := {"stage": "state", "values": {"user_data": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_null_variables_in_state_pass if {
	resource := {"stage": "state", "values": {"user_data": "null"}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_switch_and_null_in_state_pass if {
	resource := {"stage": "state", "values": {"user_data": `{"USE_TOKEN": true, "PASSWORD": null}`}}
	found := rule.deny with input as resource
	count(found) == 0
}
