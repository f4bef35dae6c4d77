package rules.azure.database.public_test

import data.rules.azure.database.public as rule

test_public_flexible_server_fails if {
	resource := {
		"type": "azurerm_mysql_flexible_server",
		"stage": "state",
		"values": {
			"public_network_access": "Enabled",
			"public_network_access_enabled": true,
			"delegated_subnet_id": "",
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_network_access"]}
}

test_private_server_passes if {
	resource := {
		"type": "azurerm_mssql_server",
		"stage": "state",
		"values": {"public_network_access_enabled": false},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
