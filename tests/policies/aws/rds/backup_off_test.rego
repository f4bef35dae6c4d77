package rules.aws.rds.backup_off_test

import data.rules.aws.rds.backup_off as rule

test_zero_in_state_fails if {
	resource := {
		"type": "aws_db_instance",
		"stage": "state",
		"values": {"backup_retention_period": 0, "replicate_source_db": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["backup_retention_period"]}
}

test_replica_in_state_passes if {
	resource := {
		"type": "aws_db_instance",
		"stage": "state",
		"values": {"backup_retention_period": 0, "replicate_source_db": "app"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
