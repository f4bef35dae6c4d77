package rules.gcp.compute.tls_weak_test

import data.rules.gcp.compute.tls_weak as rule

test_defaults_filled_in_fails if {
	resource := {
		"type": "google_compute_ssl_policy",
		"stage": "state",
		"values": {"min_tls_version": "TLS_1_0", "profile": "COMPATIBLE"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["min_tls_version"]}
}

test_current_minimum_passes if {
	resource := {
		"type": "google_compute_ssl_policy",
		"stage": "state",
		"values": {"min_tls_version": "TLS_1_2", "profile": "MODERN"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
