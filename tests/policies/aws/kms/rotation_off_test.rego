package rules.aws.kms.rotation_off_test

import data.rules.aws.kms.rotation_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_kms_key",
		"stage": "state",
		"values": {
			"enable_key_rotation": false,
			"customer_master_key_spec": "SYMMETRIC_DEFAULT",
			"custom_key_store_id": "",
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enable_key_rotation"]}
}

test_key_in_a_custom_store_passes if {
	resource := {
		"type": "aws_kms_key",
		"stage": "state",
		"values": {"enable_key_rotation": false, "custom_key_store_id": "cks-1"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
