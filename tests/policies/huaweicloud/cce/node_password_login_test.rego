package rules.huaweicloud.cce.node_password_login_test

import data.rules.huaweicloud.cce.node_password_login as rule

test_password_in_state_fails if {
	resource := {"stage": "state", "values": {"password": "FAKE-password", "key_pair": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["password"]}
}

test_key_pair_in_state_passes if {
	resource := {"stage": "state", "values": {"password": "", "key_pair": "operations"}}
	found := rule.deny with input as resource
	count(found) == 0
}
