package rules.huaweicloud.iam.password_reuse_test

import data.rules.huaweicloud.iam.password_reuse as rule

test_zero_in_state_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_identityv5_password_policy",
		"values": {"password_reuse_prevention": 0},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["password_reuse_prevention"]}
}

test_five_in_state_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_identity_password_policy",
		"values": {"number_of_recent_passwords_disallowed": 5},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
