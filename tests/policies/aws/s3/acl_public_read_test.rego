package rules.aws.s3.acl_public_read_test

import data.rules.aws.s3.acl_public_read as rule

test_grant_added_by_hand_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"grant": [{
			"type": "Group",
			"uri": "http://acs.amazonaws.com/groups/global/AllUsers",
			"permissions": ["READ"],
		}]},
		"related": {"acls": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["grant", 0, "uri"]}
}

test_mirror_of_a_separate_acl_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"grant": [{
			"type": "Group",
			"uri": "http://acs.amazonaws.com/groups/global/AllUsers",
			"permissions": ["READ"],
		}]},
		"related": {"acls": [{"type": "aws_s3_bucket_acl", "values": {"acl": "public-read"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_owner_grant_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"grant": [{"type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}]},
		"related": {"acls": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_inline_acl_beside_a_private_one_fails_in_a_plan if {
	resource := {
		"stage": "plan",
		"type": "aws_s3_bucket",
		"values": {"acl": "public-read"},
		"related": {"acls": [{"values": {"acl": "private"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}
