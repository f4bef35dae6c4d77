package rules.aws.dax.unencrypted_test

import data.rules.aws.dax.unencrypted as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_dax_cluster",
		"stage": "state",
		"values": {"server_side_encryption": [{"enabled": false}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["server_side_encryption", 0, "enabled"]}
}

test_on_in_state_passes if {
	resource := {
		"type": "aws_dax_cluster",
		"stage": "state",
		"values": {"server_side_encryption": [{"enabled": true}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_no_block_in_state_fails if {
	resource := {"type": "aws_dax_cluster", "stage": "state", "values": {"server_side_encryption": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["server_side_encryption", 0, "enabled"]}
}
