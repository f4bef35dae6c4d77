package rules.gcp.gke.legacy_auth_test

import data.rules.gcp.gke.legacy_auth as rule

test_issued_certificate_fails if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {"master_auth": [{"client_certificate_config": [{"issue_client_certificate": true}]}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["master_auth", 0, "client_certificate_config", 0, "issue_client_certificate"]}
}

test_defaults_read_back_passes if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {"master_auth": [{
			"username": "",
			"client_certificate_config": [{"issue_client_certificate": false}],
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
