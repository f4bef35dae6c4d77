package rules.azure.vm.custom_data_secret_test

import data.rules.azure.vm.custom_data_secret as rule

test_encoded_password_fails if {
	resource := {
		"type": "azurerm_linux_virtual_machine",
		"stage": "plan",
		"values": {"custom_data": "REJfUEFTU1dPUkQ9RkFLRS1wYXNzd29yZC0x"},
		"texts": [{"path": ["custom_data"], "value": "REJfUEFTU1dPUkQ9RkFLRS1wYXNzd29yZC0x"}],
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["custom_data"]}
}

test_harmless_script_passes if {
	resource := {
		"type": "azurerm_linux_virtual_machine",
		"stage": "plan",
		"values": {"custom_data": "YXB0LWdldCBpbnN0YWxsIC15IG5naW54"},
		"texts": [{"path": ["custom_data"], "value": "YXB0LWdldCBpbnN0YWxsIC15IG5naW54"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
