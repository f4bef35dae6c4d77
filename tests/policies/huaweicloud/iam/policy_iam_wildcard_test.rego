package rules.huaweicloud.iam.policy_iam_wildcard_test

import data.rules.huaweicloud.iam.policy_iam_wildcard as rule

test_wildcard_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"custom_role": `{"Statement": {"Effect": "Allow", "Action": ["ecs:*:get*", "iam:*:*"]}}`},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["custom_role", "Statement", 0, "Action", 1]}
}

test_full_wildcard_is_left_to_the_admin_rule if {
	resource := {
		"stage": "state",
		"values": {"policy": `{"Statement": {"Effect": "Allow", "Action": "*"}}`},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
