package rules.gcp.vpc.default_network_test

import data.rules.gcp.vpc.default_network as rule

test_network_created_fails if {
	resource := {"type": "google_project", "stage": "state", "values": {"auto_create_network": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["auto_create_network"]}
}

test_network_removed_passes if {
	resource := {"type": "google_project", "stage": "state", "values": {"auto_create_network": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
