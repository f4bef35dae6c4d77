package rules.aws.iam.password_policy_weak_test

import data.rules.aws.iam.password_policy_weak as rule

test_defaults_in_state_fail_twice if {
	resource := {
		"type": "aws_iam_account_password_policy",
		"stage": "state",
		"values": {"minimum_password_length": 6, "password_reuse_prevention": 0},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["minimum_password_length"], ["password_reuse_prevention"]}
}

test_strong_policy_passes if {
	resource := {
		"type": "aws_iam_account_password_policy",
		"stage": "state",
		"values": {"minimum_password_length": 14, "password_reuse_prevention": 24},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
