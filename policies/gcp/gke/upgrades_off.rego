# METADATA
# title: GKE nodes are not upgraded automatically
# description: They keep known flaws in the kernel and in Kubernetes until somebody upgrades them by hand.
# custom:
#   id: gcp-gke-upgrades-off
#   severity: medium
#   resources: [google_container_cluster, google_container_node_pool]
#   fix: Set `auto_upgrade = true` in `management`, and choose the hours with a `maintenance_policy`.
#   unsafe_mends: {management.auto_upgrade: true, node_pool.management.auto_upgrade: true}
#   related:
#     pools: {types: [google_container_node_pool], by: cluster}
#   aliases: [CKV_GCP_10, GCP-0058 gke-enable-auto-upgrade]
package rules.gcp.gke.upgrades_off

import data.driftgate.gcp.gke

deny contains finding if {
	some pool in gke.all_pools(input.values)
	path := gke.management_off(pool, "auto_upgrade")
	finding := {"msg": "automatic upgrades are off", "path": path, "key": pool.name}
}
