package rules.azure.aks.logging_off_test

import data.rules.azure.aks.logging_off as rule

test_empty_agent_list_fails if {
	resource := {"type": "azurerm_kubernetes_cluster", "stage": "state", "values": {"oms_agent": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["oms_agent"]}
}

test_agent_present_passes if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"oms_agent": [{"msi_auth_for_monitoring_enabled": true}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
