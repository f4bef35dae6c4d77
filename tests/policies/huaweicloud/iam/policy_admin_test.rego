package rules.huaweicloud.iam.policy_admin_test

import data.rules.huaweicloud.iam.policy_admin as rule

test_single_statement_and_action_in_state_fail if {
	resource := {
		"stage": "state",
		"values": {"policy": `{"Statement": {"Effect": "Allow", "Action": "*"}}`},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["policy", "Statement", 0, "Action", 0]}
}

test_one_service_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"policy": `{"Statement": {"Effect": "Allow", "Action": "ecs:*:*"}}`},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
