package rules.aws.s3.public_access_block_off_test

import data.rules.aws.s3.public_access_block_off as rule

test_switch_turned_off_by_hand_fails if {
	resource := {
		"type": "aws_s3_bucket_public_access_block",
		"stage": "state",
		"values": {
			"block_public_acls": true,
			"block_public_policy": false,
			"ignore_public_acls": true,
			"restrict_public_buckets": true,
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["block_public_policy"]}
}

test_all_on_passes if {
	resource := {
		"type": "aws_s3_bucket_public_access_block",
		"stage": "state",
		"values": {
			"block_public_acls": true,
			"block_public_policy": true,
			"ignore_public_acls": true,
			"restrict_public_buckets": true,
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
