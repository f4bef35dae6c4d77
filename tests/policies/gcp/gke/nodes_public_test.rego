package rules.gcp.gke.nodes_public_test

import data.rules.gcp.gke.nodes_public as rule

test_default_read_back_fails if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {"private_cluster_config": [{"enable_private_nodes": false}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["private_cluster_config", 0, "enable_private_nodes"]}
}

test_private_nodes_passes if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {"private_cluster_config": [{"enable_private_nodes": true}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
