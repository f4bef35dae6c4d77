package rules.azure.appservice.plain_http_test

import data.rules.azure.appservice.plain_http as rule

test_https_optional_fails if {
	resource := {"type": "azurerm_linux_web_app", "stage": "state", "values": {"https_only": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["https_only"]}
}

test_https_required_passes if {
	resource := {"type": "azurerm_linux_web_app", "stage": "state", "values": {"https_only": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
