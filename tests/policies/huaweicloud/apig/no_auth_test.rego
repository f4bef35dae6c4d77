package rules.huaweicloud.apig.no_auth_test

import data.rules.huaweicloud.apig.no_auth as rule

test_none_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"type": "Public", "request_method": "ANY", "security_authentication": "NONE"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["security_authentication"]}
}

test_app_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"type": "Public", "request_method": "ANY", "security_authentication": "APP"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
