# METADATA
# title: Custom role allows every action on a subscription
# description: Its holders control the subscription, and reviews that look for Owner or Contributor miss them.
# custom:
#   id: azure-iam-custom-owner-role
#   severity: high
#   resources: [azurerm_role_definition]
#   fix: List the operations that the role needs in `permissions.actions`, in place of `*`.
#   related:
#     scope: {types: ["azurerm_*_group", "data.azurerm_*_group", data.azurerm_subscription], to: scope, outside: ignore}
#     assignable_scopes:
#       types: ["azurerm_*_group", "data.azurerm_*_group", data.azurerm_subscription]
#       to: assignable_scopes
#       outside: ignore
#   benchmarks: [CIS Azure 4.0 6.23]
#   aliases: [CKV_AZURE_39, AZU-0030 authorization-limit-role-actions]
package rules.azure.iam.custom_owner_role

import data.driftgate.value

deny contains finding if {
	some block, permissions in input.values.permissions
	some index, action in permissions.actions
	action == "*"
	is_subscription_wide
	finding := {
		"msg": "the role allows every action on a subscription",
		"path": ["permissions", block, "actions", index],
	}
}

default reach := "scope"

reach := "assignable_scopes" if value.is_set(input.values, "assignable_scopes")

is_subscription_wide if {
	some target in input.related[reach]
	strings.any_suffix_match(target.type, ["_subscription", "_management_group"])
}

is_subscription_wide if {
	scopes := value.items(input.values, reach)
	count(scopes) > count([target | some target in input.related[reach]; endswith(target.type, "_resource_group")])
	some scope in scopes
	startswith(scope, "/")
	not names_resource_group(scope)
}

names_resource_group(scope) if {
	some segment in ["/resourceGroups/", "/resourcegroups/"]
	contains(scope, segment)
}
