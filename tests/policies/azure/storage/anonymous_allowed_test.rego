package rules.azure.storage.anonymous_allowed_test

import data.rules.azure.storage.anonymous_allowed as rule

test_default_filled_in_fails if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"allow_nested_items_to_be_public": true},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["allow_nested_items_to_be_public"]}
}

test_anonymous_access_forbidden_passes if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"allow_nested_items_to_be_public": false},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
