package rules.azure.keyvault.network_open_test

import data.rules.azure.keyvault.network_open as rule

test_default_rules_read_back_fails if {
	resource := {
		"type": "azurerm_key_vault",
		"stage": "state",
		"values": {"public_network_access_enabled": true, "network_acls": [{"default_action": "Allow"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["network_acls", 0, "default_action"]}
}

test_private_vault_passes if {
	resource := {
		"type": "azurerm_key_vault",
		"stage": "state",
		"values": {"public_network_access_enabled": false, "network_acls": [{"default_action": "Allow"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
