package rules.azure.appservice.plain_ftp_test

import data.rules.azure.appservice.plain_ftp as rule

test_plain_ftp_fails if {
	resource := {
		"type": "azurerm_linux_web_app",
		"stage": "state",
		"values": {"site_config": [{"ftps_state": "AllAllowed"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["site_config", 0, "ftps_state"]}
}

test_ftp_off_passes if {
	resource := {
		"type": "azurerm_linux_web_app",
		"stage": "state",
		"values": {"site_config": [{"ftps_state": "Disabled"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
