package rules.aws.s3.policy_public_test

import data.rules.aws.s3.policy_public as rule

test_policy_added_by_hand_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": "*",
			"Action": ["s3:GetObject", "s3:DeleteObject"],
		}]})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"s3:deleteobject"}
}

test_mirror_of_a_separate_policy_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": "*",
			"Action": "s3:*",
		}]})},
		"related": {"policies": [{"type": "aws_s3_bucket_policy", "values": {"bucket": "example-data"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_empty_policy_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": ""},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_inline_policy_beside_a_private_one_fails_in_a_plan if {
	resource := {
		"stage": "plan",
		"type": "aws_s3_bucket",
		"values": {"policy": json.marshal({"Statement": {"Effect": "Allow", "Principal": "*", "Action": "s3:*"}})},
		"related": {"policies": [{"values": {"policy": `{"Statement": []}`}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}
