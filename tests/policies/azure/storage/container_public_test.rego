package rules.azure.storage.container_public_test

import data.rules.azure.storage.container_public as rule

test_public_container_of_a_lenient_account_fails if {
	resource := {
		"type": "azurerm_storage_container",
		"stage": "state",
		"values": {"container_access_type": "blob"},
		"related": {"accounts": [{"values": {"allow_nested_items_to_be_public": true}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["container_access_type"]}
}

test_private_container_passes if {
	resource := {
		"type": "azurerm_storage_container",
		"stage": "state",
		"values": {"container_access_type": "private"},
		"related": {"accounts": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
