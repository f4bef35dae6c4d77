package rules.aws.iam.root_access_key_test

import data.rules.aws.iam.root_access_key as rule

test_inactive_root_key_fails if {
	resource := {
		"type": "aws_iam_access_key",
		"stage": "state",
		"values": {"user": "root", "status": "Inactive"},
		"related": {"users": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["user"]}
}

test_other_user_passes if {
	resource := {
		"type": "aws_iam_access_key",
		"stage": "state",
		"values": {"user": "rootkit-scanner", "status": "Active"},
		"related": {"users": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
