package rules.azure.iam.custom_owner_role_test

import data.rules.azure.iam.custom_owner_role as rule

test_wildcard_on_a_subscription_fails if {
	resource := {
		"type": "azurerm_role_definition",
		"stage": "state",
		"values": {
			"scope": "/subscriptions/00000000-0000-0000-0000-000000000000",
			"assignable_scopes": ["/subscriptions/00000000-0000-0000-0000-000000000000"],
			"permissions": [{"actions": ["*/read", "*"], "not_actions": []}],
		},
		"related": {"scope": [], "assignable_scopes": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["permissions", 0, "actions", 1]}
}

test_wildcard_on_a_resource_group_passes if {
	resource := {
		"type": "azurerm_role_definition",
		"stage": "state",
		"values": {
			"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop",
			"assignable_scopes": [],
			"permissions": [{"actions": ["*"]}],
		},
		"related": {"scope": [], "assignable_scopes": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
