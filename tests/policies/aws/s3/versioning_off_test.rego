package rules.aws.s3.versioning_off_test

import data.rules.aws.s3.versioning_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"versioning": [{"enabled": false}]},
		"related": {"settings": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["versioning", 0, "enabled"]}
}

test_bucket_leaves_it_to_the_separate_resource if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"versioning": [{"enabled": false}]},
		"related": {"settings": [{"type": "aws_s3_bucket_versioning", "values": {"bucket": "example-data"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
