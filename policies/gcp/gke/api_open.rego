# METADATA
# title: GKE control plane is open to the internet
# description: A leaked credential or a flaw in Kubernetes can be used from anywhere.
# custom:
#   id: gcp-gke-api-open
#   severity: high
#   resources: [google_container_cluster]
#   fix: >-
#     List the clients in `master_authorized_networks_config`, or set `private_cluster_config.enable_private_endpoint
#     = true`.
#   aliases: [CKV_GCP_18, CKV_GCP_20, GCP-0053 gke-no-public-control-plane, GCP-0061 gke-enable-master-networks]
package rules.gcp.gke.api_open

import data.driftgate.network

deny contains finding if {
	count(object.get(input.values, "master_authorized_networks_config", [])) == 0
	has_public_endpoint
	finding := {"msg": "the public endpoint has no authorized networks", "path": ["master_authorized_networks_config"]}
}

deny contains finding if {
	has_public_endpoint
	some index, block in input.values.master_authorized_networks_config[0].cidr_blocks
	network.is_world(block.cidr_block)
	finding := {
		"msg": sprintf("the public endpoint admits %s", [block.cidr_block]),
		"path": ["master_authorized_networks_config", 0, "cidr_blocks", index, "cidr_block"],
		"key": block.cidr_block,
	}
}

has_public_endpoint if {
	object.get(input.values, ["private_cluster_config", 0, "enable_private_endpoint"], false) == false
	object.get(input.values, ["control_plane_endpoints_config", 0, "ip_endpoints_config", 0, "enabled"], true) == true
}
