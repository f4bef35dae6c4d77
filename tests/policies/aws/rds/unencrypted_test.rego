package rules.aws.rds.unencrypted_test

import data.rules.aws.rds.unencrypted as rule

test_replica_that_turned_out_unencrypted_fails if {
	resource := {
		"type": "aws_db_instance",
		"stage": "state",
		"values": {"storage_encrypted": false, "replicate_source_db": "app"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["storage_encrypted"]}
}

test_planned_replica_passes if {
	resource := {"type": "aws_db_instance", "stage": "plan", "values": {"replicate_source_db": "app"}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_empty_origin_in_a_plan_fails if {
	resource := {
		"type": "aws_db_instance",
		"stage": "plan",
		"values": {"storage_encrypted": false, "replicate_source_db": "", "restore_to_point_in_time": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["storage_encrypted"]}
}
