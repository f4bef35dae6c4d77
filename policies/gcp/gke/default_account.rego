# METADATA
# title: GKE nodes run as the default service account
# description: That account is often an editor of the project, so a broken-into node reaches far beyond the cluster.
# custom:
#   id: gcp-gke-default-account
#   severity: medium
#   resources: [google_container_cluster, google_container_node_pool]
#   fix: >-
#     Set `node_config.service_account` to an account with `roles/container.defaultNodeServiceAccount`. With
#     Autopilot, set it in `cluster_autoscaling.auto_provisioning_defaults`.
#   related:
#     pools: {types: [google_container_node_pool], by: cluster}
#     defaults: {types: [data.google_compute_default_service_account], to: "*", outside: ignore}
#   aliases: [CKV2_GCP_1, GCP-0050 gke-use-service-account]
package rules.gcp.gke.default_account

import data.driftgate.gcp.accounts
import data.driftgate.gcp.gke

deny contains finding if {
	some pool in gke.pools(input.values)
	path := array.concat(pool.at, ["service_account"])
	accounts.is_default(object.get(input.values, path, ""))
	finding := {"msg": "the nodes run as the default service account", "path": path, "key": pool.name}
}

deny contains finding if {
	input.values.enable_autopilot == true
	path := ["cluster_autoscaling", 0, "auto_provisioning_defaults", 0, "service_account"]
	accounts.is_default(object.get(input.values, path, ""))
	finding := {"msg": "Autopilot nodes run as the default service account", "path": path}
}
