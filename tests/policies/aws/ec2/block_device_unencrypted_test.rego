package rules.aws.ec2.block_device_unencrypted_test

import data.rules.aws.ec2.block_device_unencrypted as rule

test_existing_disk_fails_despite_the_account_default if {
	resource := {
		"type": "aws_instance",
		"stage": "state",
		"values": {"root_block_device": [{"encrypted": false}]},
		"related": {
			"defaults": [{"type": "aws_ebs_encryption_by_default", "values": {"enabled": true}}],
			"attachments": [],
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["root_block_device", 0, "encrypted"]}
}

test_attached_volume_is_left_to_its_own_rule if {
	resource := {
		"type": "aws_instance",
		"stage": "state",
		"values": {
			"root_block_device": [{"encrypted": true}],
			"ebs_block_device": [{"device_name": "/dev/sdf", "encrypted": false}],
		},
		"related": {
			"defaults": [],
			"attachments": [{"type": "aws_volume_attachment", "values": {"device_name": "/dev/sdf"}}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_existing_disk_is_not_saved_by_the_default if {
	resource := {
		"stage": "plan",
		"type": "aws_instance",
		"values": {"id": "i-1", "root_block_device": [{"encrypted": false}]},
		"related": {"defaults": [{"values": {"enabled": true}}], "attachments": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["root_block_device", 0, "encrypted"]}
}
