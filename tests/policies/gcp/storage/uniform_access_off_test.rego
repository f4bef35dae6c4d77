package rules.gcp.storage.uniform_access_off_test

import data.rules.gcp.storage.uniform_access_off as rule

test_object_acls_fails if {
	resource := {
		"type": "google_storage_bucket",
		"stage": "state",
		"values": {"uniform_bucket_level_access": false},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["uniform_bucket_level_access"]}
}

test_older_name_passes if {
	resource := {"type": "google_storage_bucket", "stage": "state", "values": {"bucket_policy_only": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
