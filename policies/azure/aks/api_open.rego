# METADATA
# title: AKS API server is open to the internet
# description: A leaked credential or a flaw in Kubernetes can be used from anywhere.
# custom:
#   id: azure-aks-api-open
#   severity: high
#   resources: [azurerm_kubernetes_cluster]
#   fix: Set `private_cluster_enabled = true`, or list the clients in `api_server_access_profile.authorized_ip_ranges`.
#   aliases: [CKV_AZURE_6, AZU-0041 container-limit-authorized-ips]
package rules.azure.aks.api_open

import data.driftgate.network
import data.driftgate.value

ranges_path := ["api_server_access_profile", 0, "authorized_ip_ranges"]

# The second is the name before azurerm 4.
paths := [ranges_path, ["api_server_authorized_ip_ranges"]]

deny contains finding if {
	is_public
	every path in paths {
		count(object.get(input.values, path, [])) == 0
	}
	finding := {"msg": "the API server is public and has no authorized ranges", "path": ranges_path}
}

deny contains finding if {
	is_public
	some path in paths
	some index, cidr in object.get(input.values, path, [])
	network.is_world(cidr)
	finding := {"msg": sprintf("the API server admits %s", [cidr]), "path": array.concat(path, [index]), "key": cidr}
}

is_public if {
	value.is_off(input.values, "private_cluster_enabled")
	value.is_off(input.values, "private_link_enabled")
}
