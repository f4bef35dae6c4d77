# METADATA
# title: OBS bucket keeps no versions
# description: An object that is overwritten or deleted cannot be brought back.
# custom:
#   id: huaweicloud-obs-versioning
#   severity: low
#   resources: [huaweicloud_obs_bucket]
#   fix: Set `versioning = true`.
#   mends: {versioning: true}
package rules.huaweicloud.obs.versioning

import data.driftgate.value

deny contains finding if {
	not input.values.versioning
	value.is_off(input.values, "parallel_fs")
	finding := {"msg": "versioning is off", "path": ["versioning"]}
}
