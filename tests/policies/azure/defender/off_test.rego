package rules.azure.defender.off_test

import data.rules.azure.defender.off as rule

test_free_tier_fails if {
	resource := {
		"type": "azurerm_security_center_subscription_pricing",
		"stage": "state",
		"values": {"tier": "Free"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["tier"]}
}

test_standard_tier_passes if {
	resource := {
		"type": "azurerm_security_center_subscription_pricing",
		"stage": "state",
		"values": {"tier": "Standard"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
