package rules.aws.rds.iam_auth_off_test

import data.rules.aws.rds.iam_auth_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_db_instance",
		"stage": "state",
		"values": {"engine": "mysql", "iam_database_authentication_enabled": false},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["iam_database_authentication_enabled"]}
}

test_serverless_v1_passes if {
	resource := {
		"type": "aws_rds_cluster",
		"stage": "state",
		"values": {"engine": "aurora-mysql", "engine_mode": "serverless"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
