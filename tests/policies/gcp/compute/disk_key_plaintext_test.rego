package rules.gcp.compute.disk_key_plaintext_test

import data.rules.gcp.compute.disk_key_plaintext as rule

test_literal_key_fails if {
	resource := {
		"type": "google_compute_disk",
		"stage": "plan",
		"values": {"disk_encryption_key": [{"raw_key": "FAKE-raw-key"}]},
		"literals": [{"path": ["disk_encryption_key", 0, "raw_key"], "value": "FAKE-raw-key"}],
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["disk_encryption_key", 0, "raw_key"]}
}

test_key_supplied_for_the_plan_passes if {
	resource := {
		"type": "google_compute_disk",
		"stage": "plan",
		"values": {"disk_encryption_key": [{"raw_key": "FAKE-raw-key"}]},
		"literals": [{"path": ["name"], "value": "data"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
