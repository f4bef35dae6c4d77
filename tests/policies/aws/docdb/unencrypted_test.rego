package rules.aws.docdb.unencrypted_test

import data.rules.aws.docdb.unencrypted as rule

test_restored_cluster_that_turned_out_unencrypted_fails if {
	resource := {
		"type": "aws_docdb_cluster",
		"stage": "state",
		"values": {"storage_encrypted": false, "snapshot_identifier": "app-final"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["storage_encrypted"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_docdb_cluster", "stage": "state", "values": {"storage_encrypted": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
