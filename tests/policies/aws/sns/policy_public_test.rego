package rules.aws.sns.policy_public_test

import data.rules.aws.sns.policy_public as rule

test_open_policy_in_state_fails if {
	resource := {
		"type": "aws_sns_topic_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Action": "sns:Publish",
		}]})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["policy", "Statement", 0]}
}

test_empty_policy_passes if {
	resource := {
		"type": "aws_sns_topic_policy",
		"stage": "state",
		"values": {"policy": ""},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_mirror_of_a_separate_policy_passes if {
	resource := {
		"type": "aws_sns_topic",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Action": "sns:Publish",
		}]})},
		"related": {"policies": [{"type": "aws_sns_topic_policy", "values": {}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
