package rules.azure.cosmosdb.network_open_test

import data.rules.azure.cosmosdb.network_open as rule

test_empty_filter_fails if {
	resource := {
		"type": "azurerm_cosmosdb_account",
		"stage": "state",
		"values": {
			"public_network_access_enabled": true,
			"ip_range_filter": [],
			"is_virtual_network_filter_enabled": false,
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ip_range_filter"]}
}

test_world_in_a_string_filter_fails if {
	resource := {
		"type": "azurerm_cosmosdb_account",
		"stage": "state",
		"values": {"ip_range_filter": "0.0.0.0/0,203.0.113.7"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ip_range_filter"]}
}

test_narrow_string_filter_passes if {
	resource := {
		"type": "azurerm_cosmosdb_account",
		"stage": "state",
		"values": {"ip_range_filter": "203.0.113.0/24,198.51.100.7"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
