package rules.azure.network.flow_log_short_test

import data.rules.azure.network.flow_log_short as rule

test_retention_of_89_days_fails if {
	resource := {
		"type": "azurerm_network_watcher_flow_log",
		"stage": "state",
		"values": {"enabled": true, "retention_policy": [{"enabled": true, "days": 89}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["retention_policy", 0, "days"]}
}

test_endless_retention_passes if {
	resource := {
		"type": "azurerm_network_watcher_flow_log",
		"stage": "state",
		"values": {"enabled": true, "retention_policy": [{"enabled": true, "days": 0}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
