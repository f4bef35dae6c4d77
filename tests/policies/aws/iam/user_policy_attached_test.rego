package rules.aws.iam.user_policy_attached_test

import data.rules.aws.iam.user_policy_attached as rule

test_listed_user_fails if {
	resource := {
		"type": "aws_iam_policy_attachment",
		"stage": "state",
		"values": {"users": ["dev"], "groups": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["users"]}
}

test_empty_list_passes if {
	resource := {
		"type": "aws_iam_policy_attachment",
		"stage": "state",
		"values": {"users": [], "groups": ["developers"]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
