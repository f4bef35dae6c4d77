package rules.gcp.gke.node_metadata_exposed_test

import data.rules.gcp.gke.node_metadata_exposed as rule

test_pool_added_by_hand_fails if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {"node_pool": [{
			"name": "extra",
			"node_config": [{"workload_metadata_config": [{"mode": "GCE_METADATA"}]}],
		}]},
		"related": {"pools": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["node_pool", 0, "node_config", 0, "workload_metadata_config", 0, "mode"]}
}

test_mirror_of_a_separate_pool_passes if {
	resource := {
		"type": "google_container_cluster",
		"stage": "state",
		"values": {
			"node_config": [{"workload_metadata_config": [{"mode": "GCE_METADATA"}]}],
			"node_pool": [{
				"name": "apps",
				"node_config": [{"workload_metadata_config": [{"mode": "GCE_METADATA"}]}],
			}],
		},
		"related": {"pools": [{"values": {"name": "apps"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
