package rules.aws.ec2.image_public_test

import data.rules.aws.ec2.image_public as rule

test_group_all_fails if {
	resource := {
		"type": "aws_ami_launch_permission",
		"stage": "state",
		"values": {"group": "all", "account_id": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["group"]}
}

test_empty_group_passes if {
	resource := {
		"type": "aws_ami_launch_permission",
		"stage": "state",
		"values": {"group": "", "account_id": "111122223333"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_image_shared_by_hand_fails if {
	resource := {
		"type": "aws_ami",
		"stage": "state",
		"values": {"public": true},
		"related": {"permissions": [{"values": {"group": "", "account_id": "111122223333"}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public"]}
}
