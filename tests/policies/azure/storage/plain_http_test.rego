package rules.azure.storage.plain_http_test

import data.rules.azure.storage.plain_http as rule

test_both_names_off_fails if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"https_traffic_only_enabled": false, "enable_https_traffic_only": false},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["https_traffic_only_enabled"]}
}

test_https_only_passes if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"https_traffic_only_enabled": true},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
