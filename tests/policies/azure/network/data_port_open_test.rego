package rules.azure.network.data_port_open_test

import data.rules.azure.network.data_port_open as rule

test_rule_added_by_hand_fails if {
	resource := {
		"type": "azurerm_network_security_group",
		"stage": "state",
		"values": {"security_rule": [
			{
				"name": "web",
				"priority": 200,
				"access": "Allow",
				"direction": "Inbound",
				"protocol": "Tcp",
				"source_address_prefix": "*",
				"source_address_prefixes": [],
				"destination_port_range": "443",
				"destination_port_ranges": [],
			},
			{
				"name": "added-by-hand",
				"priority": 200,
				"access": "Allow",
				"direction": "Inbound",
				"protocol": "Tcp",
				"source_address_prefix": "*",
				"source_address_prefixes": [],
				"destination_port_range": "6379",
				"destination_port_ranges": [],
			},
		]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["security_rule", 1, "source_address_prefix"]}
}

test_rule_from_the_virtual_network_passes if {
	resource := {
		"type": "azurerm_network_security_rule",
		"stage": "state",
		"values": {
			"name": "internal",
			"priority": 200,
			"access": "Allow",
			"direction": "Inbound",
			"protocol": "Tcp",
			"source_address_prefix": "VirtualNetwork",
			"source_address_prefixes": [],
			"destination_port_range": "6379",
			"destination_port_ranges": [],
		},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
