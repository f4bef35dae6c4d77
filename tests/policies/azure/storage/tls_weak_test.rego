package rules.azure.storage.tls_weak_test

import data.rules.azure.storage.tls_weak as rule

test_old_minimum_fails if {
	resource := {"type": "azurerm_storage_account", "stage": "state", "values": {"min_tls_version": "TLS1_1"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["min_tls_version"]}
}

test_current_minimum_passes if {
	resource := {"type": "azurerm_storage_account", "stage": "state", "values": {"min_tls_version": "TLS1_2"}}
	found := rule.deny with input as resource
	count(found) == 0
}
