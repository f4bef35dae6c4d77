package rules.aws.ecr.policy_public_test

import data.rules.aws.ecr.policy_public as rule

test_open_policy_in_state_fails if {
	resource := {
		"type": "aws_ecr_repository_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Action": "ecr:BatchGetImage",
		}]})},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["policy", "Statement", 0]}
}

test_empty_policy_passes if {
	resource := {"type": "aws_ecr_repository_policy", "stage": "state", "values": {"policy": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
