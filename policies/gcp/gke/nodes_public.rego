# METADATA
# title: GKE nodes have public addresses
# description: Only the firewall then stands between the nodes and the internet.
# custom:
#   id: gcp-gke-nodes-public
#   severity: medium
#   resources: [google_container_cluster]
#   fix: Set `enable_private_nodes = true` in `private_cluster_config`, and use Cloud NAT for outbound traffic.
#   aliases: [CKV_GCP_25, CKV_GCP_64, GCP-0059 gke-enable-private-cluster]
package rules.gcp.gke.nodes_public

deny contains finding if {
	path := ["private_cluster_config", 0, "enable_private_nodes"]
	object.get(input.values, path, false) == false
	finding := {"msg": "nodes get public addresses by default", "path": path}
}
