package rules.azure.keyvault.expiry_missing_test

import data.rules.azure.keyvault.expiry_missing as rule

test_empty_date_fails if {
	resource := {"type": "azurerm_key_vault_key", "stage": "state", "values": {"expiration_date": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["expiration_date"]}
}

test_dated_key_passes if {
	resource := {
		"type": "azurerm_key_vault_key",
		"stage": "state",
		"values": {"expiration_date": "2030-01-01T00:00:00Z"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
