package rules.azure.appservice.tls_weak_test

import data.rules.azure.appservice.tls_weak as rule

test_old_minimum_fails if {
	resource := {
		"type": "azurerm_linux_web_app",
		"stage": "state",
		"values": {"site_config": [{"minimum_tls_version": "1.1", "scm_minimum_tls_version": "1.2"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["site_config", 0, "minimum_tls_version"]}
}

test_newest_minimum_passes if {
	resource := {
		"type": "azurerm_linux_web_app",
		"stage": "state",
		"values": {"site_config": [{"minimum_tls_version": "1.3"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
