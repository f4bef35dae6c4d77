# METADATA
# title: OBS bucket has no access log
# description: After a leak, nothing tells who read or changed which object.
# custom:
#   id: huaweicloud-obs-logging
#   severity: low
#   resources: [huaweicloud_obs_bucket]
#   fix: Add a `logging` block whose `target_bucket` is a bucket kept for logs.
#   related:
#     logged_buckets: {types: [huaweicloud_obs_bucket], by: logging.target_bucket}
package rules.huaweicloud.obs.logging

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "logging")
	not value.has_member(input.related.logged_buckets)
	finding := {"msg": "access is not logged", "path": ["logging"]}
}
