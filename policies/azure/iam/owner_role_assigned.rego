# METADATA
# title: Owner is assigned on a subscription
# description: Its holder controls every resource in the subscription, and can give that power to anyone.
# custom:
#   id: azure-iam-owner-role-assigned
#   severity: high
#   resources: [azurerm_role_assignment, azurerm_pim_active_role_assignment]
#   fix: Assign a role that holds only the permissions that are needed, on a resource group or a single resource.
#   related:
#     scope: {types: ["azurerm_*", "data.azurerm_*"], to: scope, outside: ignore}
#     custom_role: {types: [azurerm_role_definition], to: role_definition_id, outside: ignore}
package rules.azure.iam.owner_role_assigned

import data.driftgate.azure.scope

deny contains finding if {
	some name in owner_arguments
	scope.is_subscription_wide([input.values.scope], input.related.scope)
	finding := {"msg": "Owner is assigned on a subscription or more", "path": [name], "key": "owner"}
}

# A state has both the name and the id.
owner_arguments := ["role_definition_name"] if {
	lower(input.values.role_definition_name) == "owner"
} else := ["role_definition_id"] if {
	count(input.related.custom_role) == 0
	endswith(input.values.role_definition_id, "/8e3af657-a8ff-443c-a75c-2fe8c4bcb635")
}
