package rules.azure.datafactory.public_test

import data.rules.azure.datafactory.public as rule

test_public_access_on_fails if {
	resource := {"type": "azurerm_data_factory", "stage": "state", "values": {"public_network_enabled": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_network_enabled"]}
}

test_public_access_off_passes if {
	resource := {"type": "azurerm_data_factory", "stage": "state", "values": {"public_network_enabled": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
