package rules.azure.storage.soft_delete_off_test

import data.rules.azure.storage.soft_delete_off as rule

test_empty_retention_fails if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"account_kind": "StorageV2", "blob_properties": [{"delete_retention_policy": []}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["blob_properties", 0, "delete_retention_policy"]}
}

test_week_of_retention_passes if {
	resource := {
		"type": "azurerm_storage_account",
		"stage": "state",
		"values": {"blob_properties": [{"delete_retention_policy": [{"days": 7}]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
