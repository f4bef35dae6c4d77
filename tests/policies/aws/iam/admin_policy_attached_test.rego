package rules.aws.iam.admin_policy_attached_test

import data.rules.aws.iam.admin_policy_attached as rule

test_attachment_made_by_hand_fails if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"managed_policy_arns": ["arn:aws:iam::aws:policy/AdministratorAccess"]},
		"related": {"policies": [], "attachments": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"AdministratorAccess"}
}

test_mirror_of_an_attachment_passes if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"managed_policy_arns": ["arn:aws:iam::aws:policy/AdministratorAccess"]},
		"related": {
			"policies": [],
			"attachments": [{
				"type": "aws_iam_role_policy_attachment",
				"values": {"policy_arn": "arn:aws:iam::aws:policy/AdministratorAccess"},
			}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_namesake_of_the_account_explains_nothing if {
	resource := {
		"stage": "state",
		"type": "aws_iam_role",
		"values": {"managed_policy_arns": ["arn:aws:iam::aws:policy/AdministratorAccess"]},
		"related": {
			"policies": [],
			"attachments": [{"values": {"policy_arn": "arn:aws:iam::111122223333:policy/AdministratorAccess"}}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["managed_policy_arns"]}
}
