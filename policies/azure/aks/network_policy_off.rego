# METADATA
# title: AKS cluster does not enforce network policies
# description: A compromised pod can reach every other pod.
# custom:
#   id: azure-aks-network-policy-off
#   severity: low
#   resources: [azurerm_kubernetes_cluster]
#   fix: Set `network_profile.network_policy` to `cilium`, `calico` or `azure`.
#   aliases: [CKV_AZURE_7, AZU-0043 container-configured-network-policy]
package rules.azure.aks.network_policy_off

deny contains finding if {
	path := ["network_profile", 0, "network_policy"]
	object.get(input.values, path, "") in {"", "none"}
	finding := {"msg": "no network policy engine is set", "path": path}
}
