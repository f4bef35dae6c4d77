package rules.aws.rds.public_test

import data.rules.aws.rds.public as rule

test_on_in_state_fails if {
	resource := {"type": "aws_db_instance", "stage": "state", "values": {"publicly_accessible": true}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["publicly_accessible"]}
}

test_off_in_state_passes if {
	resource := {"type": "aws_db_instance", "stage": "state", "values": {"publicly_accessible": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
