package rules.huaweicloud.dcs.no_password_test

import data.rules.huaweicloud.dcs.no_password as rule

test_empty_credentials_in_state_fail if {
	resource := {"stage": "state", "values": {"password": "", "access_user": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["password"]}
}

test_password_in_state_passes if {
	resource := {"stage": "state", "values": {"password": "FAKE-password", "access_user": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_user_in_state_passes if {
	resource := {"stage": "state", "values": {"access_user": "app"}}
	found := rule.deny with input as resource
	count(found) == 0
}
