package rules.azure.sql.auditing_off_test

import data.rules.azure.sql.auditing_off as rule

test_disabled_policy_fails if {
	resource := {
		"type": "azurerm_mssql_server_extended_auditing_policy",
		"stage": "state",
		"values": {"enabled": false},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enabled"]}
}

test_server_whose_policy_is_judged_by_itself_passes if {
	resource := {
		"type": "azurerm_mssql_server",
		"stage": "state",
		"values": {"name": "orders"},
		"related": {"policies": [{"values": {"enabled": false}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
