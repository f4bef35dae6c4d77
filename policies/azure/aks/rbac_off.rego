# METADATA
# title: AKS cluster has no role-based access control
# description: Every user and every pod with a token can do anything in the cluster.
# custom:
#   id: azure-aks-rbac-off
#   severity: high
#   resources: [azurerm_kubernetes_cluster]
#   fix: Set `role_based_access_control_enabled = true`. The cluster is replaced.
#   unsafe_mends: {role_based_access_control_enabled: true, role_based_access_control.enabled: true}
#   aliases: [CKV_AZURE_5, AZU-0042 container-use-rbac-permissions]
package rules.azure.aks.rbac_off

import data.driftgate.provider
import data.driftgate.value

# The second is the spelling in azurerm 2.
paths := [["role_based_access_control_enabled"], ["role_based_access_control", 0, "enabled"]]

deny contains finding if {
	some path in paths
	object.get(input.values, path, true) == false
	finding := {"msg": "role-based access control is off", "path": path, "key": "role_based_access_control_enabled"}
}

# Before azurerm 3 it is off unless it is asked for.
deny contains finding if {
	not "role_based_access_control_enabled" in object.keys(input.values)
	value.is_unset(input.values, "role_based_access_control")
	value.is_unset(input.values, "azure_active_directory_role_based_access_control")
	provider.is_before(3) == true
	finding := {"msg": "role-based access control is off", "path": ["role_based_access_control_enabled"]}
}
