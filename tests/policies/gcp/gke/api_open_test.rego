package rules.gcp.gke.api_open_test

import data.rules.gcp.gke.api_open as rule

test_networks_removed_by_hand_fails if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {
			"master_authorized_networks_config": [],
			"private_cluster_config": [{"enable_private_endpoint": false}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["master_authorized_networks_config"]}
}

test_private_endpoint_passes if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {
			"master_authorized_networks_config": [],
			"private_cluster_config": [{"enable_private_endpoint": true}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
