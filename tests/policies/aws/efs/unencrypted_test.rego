package rules.aws.efs.unencrypted_test

import data.rules.aws.efs.unencrypted as rule

test_off_in_state_fails if {
	resource := {"type": "aws_efs_file_system", "stage": "state", "values": {"encrypted": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encrypted"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_efs_file_system", "stage": "state", "values": {"encrypted": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
