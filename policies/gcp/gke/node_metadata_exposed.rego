# METADATA
# title: GKE pods can read the metadata of their node
# description: Any pod can take the credentials of the node and act as its service account.
# custom:
#   id: gcp-gke-node-metadata-exposed
#   severity: medium
#   resources: [google_container_cluster, google_container_node_pool]
#   fix: Set `mode = "GKE_METADATA"` in `node_config.workload_metadata_config`, and use Workload Identity.
#   related:
#     pools: {types: [google_container_node_pool], by: cluster}
#   aliases: [CKV_GCP_69, GCP-0057 gke-node-metadata-security]
package rules.gcp.gke.node_metadata_exposed

import data.driftgate.gcp.gke

# node_metadata is the name in providers before version 4.
exposing := {"mode": "GCE_METADATA", "node_metadata": "EXPOSE"}

deny contains finding if {
	some pool in gke.pools(input.values)
	some name, setting in exposing
	path := array.concat(pool.at, ["workload_metadata_config", 0, name])
	object.get(input.values, path, "") == setting
	finding := {"msg": "pods can reach the Compute Engine metadata server", "path": path, "key": pool.name}
}
