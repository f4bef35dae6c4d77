package rules.huaweicloud.iam.user_mfa_test

import data.rules.huaweicloud.iam.user_mfa as rule

test_empty_method_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"enabled": true, "access_type": "default", "login_protect_verification_method": ""},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["login_protect_verification_method"]}
}

test_sms_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"enabled": true, "access_type": "console", "login_protect_verification_method": "sms"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
