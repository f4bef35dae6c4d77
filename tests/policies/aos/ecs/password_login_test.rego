package rules.aos.ecs.password_login_test

import data.rules.aos.ecs.password_login as rule

test_an_empty_name_fails if {
	node := {"values": {"sshKeyName": ""}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["sshKeyName"]}
}

test_a_name_passes if {
	node := {"values": {"sshKeyName": "operations"}}
	found := rule.deny with input as node
	count(found) == 0
}
