package rules.huaweicloud.iam.policy_service_wildcard_test

import data.rules.huaweicloud.iam.policy_service_wildcard as rule

test_each_service_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"policy": `{"Statement": {"Effect": "Allow", "Action": ["ecs:*", "vpc:*:*"]}}`},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {
		["policy", "Statement", 0, "Action", 0],
		["policy", "Statement", 0, "Action", 1],
	}
}

test_one_resource_type_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"policy": `{"Statement": {"Effect": "Allow", "Action": "obs:object:*"}}`},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
