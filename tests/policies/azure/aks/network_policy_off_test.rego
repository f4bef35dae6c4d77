package rules.azure.aks.network_policy_off_test

import data.rules.azure.aks.network_policy_off as rule

test_empty_engine_fails if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"network_profile": [{"network_policy": ""}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["network_profile", 0, "network_policy"]}
}

test_cilium_passes if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"network_profile": [{"network_policy": "cilium"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
