package rules.gcp.gke.legacy_abac_test

import data.rules.gcp.gke.legacy_abac as rule

test_legacy_authorization_on_fails if {
	resource := {"type": "google_container_cluster", "stage": "state", "values": {"enable_legacy_abac": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enable_legacy_abac"]}
}

test_legacy_authorization_off_passes if {
	resource := {"type": "google_container_cluster", "stage": "state", "values": {"enable_legacy_abac": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
