package rules.aws.rds.snapshot_public_test

import data.rules.aws.rds.snapshot_public as rule

test_all_among_others_fails if {
	resource := {
		"type": "aws_db_snapshot",
		"stage": "state",
		"values": {"shared_accounts": ["111122223333", "all"]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["shared_accounts", 1]}
}

test_empty_list_passes if {
	resource := {"type": "aws_db_snapshot", "stage": "state", "values": {"shared_accounts": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
