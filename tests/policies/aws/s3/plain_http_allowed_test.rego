package rules.aws.s3.plain_http_allowed_test

import data.rules.aws.s3.plain_http_allowed as rule

test_empty_policy_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": ""},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["policy"]}
}

test_boolean_condition_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Deny",
			"Principal": "*",
			"Action": "s3:*",
			"Condition": {"Bool": {"aws:SecureTransport": false}},
		}]})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_bucket_with_a_separate_policy_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"policy": ""},
		"related": {"policies": [{"type": "aws_s3_bucket_policy", "values": {"bucket": "example-data"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
