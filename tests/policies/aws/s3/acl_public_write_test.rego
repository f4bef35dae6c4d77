package rules.aws.s3.acl_public_write_test

import data.rules.aws.s3.acl_public_write as rule

test_write_grant_in_state_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"grant": [{
			"type": "Group",
			"uri": "http://acs.amazonaws.com/groups/global/AllUsers",
			"permissions": ["READ", "WRITE"],
		}]},
		"related": {"acls": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"everyone"}
}

test_read_grant_in_state_passes if {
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
	count(found) == 0
}
