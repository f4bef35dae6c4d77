package rules.azure.database.tls_off_test

import data.rules.azure.database.tls_off as rule

test_older_name_fails if {
	resource := {"type": "azurerm_postgresql_server", "stage": "state", "values": {"ssl_enforcement": "Disabled"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enforcement"]}
}

test_both_names_off_fails if {
	resource := {
		"type": "azurerm_postgresql_server",
		"stage": "state",
		"values": {"ssl_enforcement": "Disabled", "ssl_enforcement_enabled": false},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enforcement_enabled"]}
}

test_enforced_tls_passes if {
	resource := {"type": "azurerm_postgresql_server", "stage": "state", "values": {"ssl_enforcement_enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
