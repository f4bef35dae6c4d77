package rules.gcp.gke.default_account_test

import data.rules.gcp.gke.default_account as rule

test_alias_read_back_fails if {
	resource := {
		"type": "google_container_node_pool",
		"stage": "state",
		"values": {"node_config": [{"service_account": "default"}]},
		"related": {"pools": [], "defaults": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["node_config", 0, "service_account"]}
}

test_own_account_passes if {
	resource := {
		"type": "google_container_node_pool",
		"stage": "state",
		"values": {"node_config": [{"service_account": "nodes@shop-prod.iam.gserviceaccount.com"}]},
		"related": {"pools": [], "defaults": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
