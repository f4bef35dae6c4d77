# METADATA
# title: AKS nodes have public addresses
# description: One careless network rule then exposes the nodes and their host ports to the internet.
# custom:
#   id: azure-aks-node-public-ip
#   severity: medium
#   resources: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
#   fix: Set `node_public_ip_enabled = false` (`enable_node_public_ip` before azurerm 4).
#   unsafe_mends:
#     node_public_ip_enabled: false
#     enable_node_public_ip: false
#     default_node_pool.node_public_ip_enabled: false
#     default_node_pool.enable_node_public_ip: false
#   aliases: [CKV_AZURE_143]
package rules.azure.aks.node_public_ip

deny contains finding if {
	some at in [[], ["default_node_pool", 0]]
	some name in ["node_public_ip_enabled", "enable_node_public_ip"]
	path := array.concat(at, [name])
	object.get(input.values, path, false) == true
	finding := {"msg": "each node gets a public address", "path": path, "key": "node_public_ip_enabled"}
}
