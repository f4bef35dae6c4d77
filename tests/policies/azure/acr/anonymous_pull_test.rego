package rules.azure.acr.anonymous_pull_test

import data.rules.azure.acr.anonymous_pull as rule

test_anonymous_pulls_allowed_fails if {
	resource := {"type": "azurerm_container_registry", "stage": "state", "values": {"anonymous_pull_enabled": true}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["anonymous_pull_enabled"]}
}

test_anonymous_pulls_refused_passes if {
	resource := {
		"type": "azurerm_container_registry",
		"stage": "state",
		"values": {"anonymous_pull_enabled": false},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
