package rules.azure.database.tls_weak_test

import data.rules.azure.database.tls_weak as rule

test_no_minimum_fails if {
	resource := {
		"type": "azurerm_mysql_server",
		"stage": "state",
		"values": {"ssl_minimal_tls_version_enforced": "TLSEnforcementDisabled"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_minimal_tls_version_enforced"]}
}

test_current_minimum_passes if {
	resource := {"type": "azurerm_mssql_server", "stage": "state", "values": {"minimum_tls_version": "1.2"}}
	found := rule.deny with input as resource
	count(found) == 0
}
