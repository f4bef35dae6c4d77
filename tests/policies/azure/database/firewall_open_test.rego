package rules.azure.database.firewall_open_test

import data.rules.azure.database.firewall_open as rule

test_range_of_a_slash_seven_fails if {
	resource := {
		"type": "azurerm_mssql_firewall_rule",
		"stage": "state",
		"values": {"start_ip_address": "2.0.0.0", "end_ip_address": "3.255.255.255"},
		"related": {"first": [], "last": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["start_ip_address"]}
}

test_range_of_a_slash_eight_passes if {
	resource := {
		"type": "azurerm_mssql_firewall_rule",
		"stage": "state",
		"values": {"start_ip_address": "10.0.0.0", "end_ip_address": "10.255.255.255"},
		"related": {"first": [], "last": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
