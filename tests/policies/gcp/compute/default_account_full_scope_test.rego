package rules.gcp.compute.default_account_full_scope_test

import data.rules.gcp.compute.default_account_full_scope as rule

test_default_email_read_back_fails if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"service_account": [{
			"email": "1234-compute@developer.gserviceaccount.com",
			"scopes": ["https://www.googleapis.com/auth/cloud-platform"],
		}]},
		"related": {"defaults": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["service_account", 0, "scopes", 0]}
}

test_own_email_passes if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"service_account": [{
			"email": "app@shop-prod.iam.gserviceaccount.com",
			"scopes": ["https://www.googleapis.com/auth/cloud-platform"],
		}]},
		"related": {"defaults": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
