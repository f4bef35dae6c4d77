package rules.aws.s3.policy_public_read_test

import data.rules.aws.s3.policy_public_read as rule

test_each_action_is_a_key if {
	resource := {
		"type": "aws_s3_bucket_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": "*",
			"Action": ["s3:Get*", "s3:ListBucket"],
		}]})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"s3:get*", "s3:listbucket"}
}

test_mirror_of_a_separate_policy_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": "*",
			"Action": "s3:GetObject",
		}]})},
		"related": {"policies": [{"type": "aws_s3_bucket_policy", "values": {"bucket": "example-data"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
