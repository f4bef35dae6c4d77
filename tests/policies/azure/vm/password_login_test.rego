package rules.azure.vm.password_login_test

import data.rules.azure.vm.password_login as rule

test_older_scale_set_by_default_fails if {
	resource := {
		"type": "azurerm_virtual_machine_scale_set",
		"stage": "template",
		"values": {"os_profile_linux_config": [{}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["os_profile_linux_config", 0, "disable_password_authentication"]}
}

test_orchestrated_scale_set_fails if {
	resource := {
		"type": "azurerm_orchestrated_virtual_machine_scale_set",
		"stage": "state",
		"values": {"os_profile": [{"linux_configuration": [{"disable_password_authentication": false}]}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["os_profile", 0, "linux_configuration", 0, "disable_password_authentication"]}
}

test_keys_only_passes if {
	resource := {
		"type": "azurerm_linux_virtual_machine",
		"stage": "state",
		"values": {"disable_password_authentication": true},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
