# METADATA
# title: AKS cluster has no monitoring agent
# description: Container logs vanish with their pods, and an incident cannot be retraced.
# custom:
#   id: azure-aks-logging-off
#   severity: low
#   resources: [azurerm_kubernetes_cluster]
#   fix: Add an `oms_agent` block with a `log_analytics_workspace_id`.
#   aliases: [CKV_AZURE_4, AZU-0040 container-logging]
package rules.azure.aks.logging_off

import data.driftgate.value

# azurerm 2 keeps the agent under addon_profile.
deny contains finding if {
	value.is_unset(input.values, "oms_agent")
	object.get(input.values, ["addon_profile", 0, "oms_agent", 0, "enabled"], false) == false
	finding := {"msg": "the monitoring agent is off", "path": ["oms_agent"]}
}
