package rules.azure.storage.network_open_test

import data.rules.azure.storage.network_open as rule

test_account_with_no_rules_fails if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"public_network_access_enabled": true, "network_rules": []},
		"related": {"rules": [], "accounts": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["network_rules", 0, "default_action"]}
}

test_mirror_of_separate_rules_passes if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"network_rules": [{"default_action": "Allow"}]},
		"related": {"rules": [{"values": {"default_action": "Allow"}}], "accounts": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
