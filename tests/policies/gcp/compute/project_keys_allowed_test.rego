package rules.gcp.compute.project_keys_allowed_test

import data.rules.gcp.compute.project_keys_allowed as rule

test_empty_metadata_fails if {
	resource := {"type": "google_compute_instance", "stage": "state", "values": {"metadata": {}}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["metadata", "block-project-ssh-keys"]}
}

test_keys_blocked_passes if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"metadata": {"block-project-ssh-keys": "TRUE"}},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
