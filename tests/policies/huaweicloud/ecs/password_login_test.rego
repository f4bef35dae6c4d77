package rules.huaweicloud.ecs.password_login_test

import data.rules.huaweicloud.ecs.password_login as rule

test_blank_key_pair_fails if {
	resource := {"stage": "state", "values": {"admin_pass": "FAKE-password-1", "key_pair": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["admin_pass"]}
}

test_blank_password_passes if {
	resource := {"stage": "state", "values": {"admin_pass": "", "key_pair": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
