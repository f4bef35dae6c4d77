package rules.azure.aks.api_open_test

import data.rules.azure.aks.api_open as rule

test_empty_ranges_fails if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {
			"private_cluster_enabled": false,
			"api_server_access_profile": [{"authorized_ip_ranges": []}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["api_server_access_profile", 0, "authorized_ip_ranges"]}
}

test_private_cluster_passes if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"private_cluster_enabled": true, "api_server_access_profile": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
