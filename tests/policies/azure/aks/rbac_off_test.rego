package rules.azure.aks.rbac_off_test

import data.rules.azure.aks.rbac_off as rule

test_rbac_off_fails if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"role_based_access_control_enabled": false},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["role_based_access_control_enabled"]}
}

test_rbac_on_passes if {
	resource := {
		"type": "azurerm_kubernetes_cluster",
		"stage": "state",
		"values": {"role_based_access_control_enabled": true},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
