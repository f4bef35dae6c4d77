package rules.aws.sqs.policy_public_test

import data.rules.aws.sqs.policy_public as rule

test_open_policy_in_state_fails if {
	resource := {
		"type": "aws_sqs_queue_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Action": "sqs:SendMessage",
		}]})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["policy", "Statement", 0]}
}

test_empty_policy_passes if {
	resource := {
		"type": "aws_sqs_queue_policy",
		"stage": "state",
		"values": {"policy": ""},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_mirror_of_a_separate_policy_passes if {
	resource := {
		"type": "aws_sqs_queue",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Action": "sqs:SendMessage",
		}]})},
		"related": {"policies": [{"type": "aws_sqs_queue_policy", "values": {}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_inline_policy_beside_a_private_one_fails_in_a_plan if {
	resource := {
		"stage": "plan",
		"type": "aws_sqs_queue",
		"values": {"policy": json.marshal({"Statement": {"Effect": "Allow", "Principal": "*", "Action": "sqs:*"}})},
		"related": {"policies": [{"values": {"policy": `{"Statement": []}`}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}
