package rules.azure.keyvault.purge_protection_off_test

import data.rules.azure.keyvault.purge_protection_off as rule

test_protection_off_fails if {
	resource := {"type": "azurerm_key_vault", "stage": "state", "values": {"purge_protection_enabled": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["purge_protection_enabled"]}
}

test_protection_on_passes if {
	resource := {"type": "azurerm_key_vault", "stage": "state", "values": {"purge_protection_enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
