package rules.aws.rds.deletion_protection_off_test

import data.rules.aws.rds.deletion_protection_off as rule

test_off_in_state_fails if {
	resource := {"type": "aws_db_instance", "stage": "state", "values": {"deletion_protection": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["deletion_protection"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_db_instance", "stage": "state", "values": {"deletion_protection": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
