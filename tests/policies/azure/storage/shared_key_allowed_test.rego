package rules.azure.storage.shared_key_allowed_test

import data.rules.azure.storage.shared_key_allowed as rule

test_keys_accepted_fails if {
	resource := {"type": "azurerm_storage_account", "stage": "state", "values": {"shared_access_key_enabled": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["shared_access_key_enabled"]}
}

test_keys_refused_passes if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"shared_access_key_enabled": false},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
