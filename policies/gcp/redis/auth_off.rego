# METADATA
# title: Memorystore instance asks for no login
# description: Anything that can reach its network can read and erase the data.
# custom:
#   id: gcp-redis-auth-off
#   severity: medium
#   resources: [google_redis_instance, google_redis_cluster, google_memorystore_instance]
#   fix: Set `auth_enabled = true` on a Redis instance, or IAM authentication as the `authorization_mode` of a cluster.
#   unsafe_mends: {auth_enabled: true}
#   aliases: [CKV_GCP_95]
package rules.gcp.redis.auth_off

import data.driftgate.setting

deny contains finding if {
	input.type == "google_redis_instance"
	finding := setting.off(["auth_enabled"], "clients need no password")
}

deny contains finding if {
	input.type != "google_redis_instance"
	open := ["", "AUTH_MODE_UNSPECIFIED", "AUTH_MODE_DISABLED", "AUTH_DISABLED"]
	finding := setting.one_of(["authorization_mode"], "", open, "clients need no login")
}
