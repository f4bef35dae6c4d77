# METADATA
# title: AKS cluster has no role-based access control
# description: Every user and every pod with a token can do anything in the cluster.
# custom:
#   id: azure-aks-rbac-off
#   severity: high
#   resources: [azurerm_kubernetes_cluster]
#   fix: Set `role_based_access_control_enabled = true`. The cluster is replaced.
#   aliases: [CKV_AZURE_5, AZU-0042 container-use-rbac-permissions]
package rules.azure.aks.rbac_off

# The second is the spelling in azurerm 2.
paths := [["role_based_access_control_enabled"], ["role_based_access_control", 0, "enabled"]]

deny contains finding if {
	some path in paths
	object.get(input.values, path, true) == false
	finding := {"msg": "role-based access control is off", "path": path, "key": "role_based_access_control_enabled"}
}
