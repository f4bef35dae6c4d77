package rules.aws.dynamodb.recovery_off_test

import data.rules.aws.dynamodb.recovery_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_dynamodb_table",
		"stage": "state",
		"values": {"point_in_time_recovery": [{"enabled": false}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["point_in_time_recovery", 0, "enabled"]}
}

test_on_in_state_passes if {
	resource := {
		"type": "aws_dynamodb_table",
		"stage": "state",
		"values": {"point_in_time_recovery": [{"enabled": true}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_no_block_in_state_fails if {
	resource := {"type": "aws_dynamodb_table", "stage": "state", "values": {"point_in_time_recovery": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["point_in_time_recovery", 0, "enabled"]}
}
