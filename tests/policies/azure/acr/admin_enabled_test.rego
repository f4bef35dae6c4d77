package rules.azure.acr.admin_enabled_test

import data.rules.azure.acr.admin_enabled as rule

test_account_on_fails if {
	resource := {"type": "azurerm_container_registry", "stage": "state", "values": {"admin_enabled": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["admin_enabled"]}
}

test_account_off_passes if {
	resource := {"type": "azurerm_container_registry", "stage": "state", "values": {"admin_enabled": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
