# METADATA
# title: RFS stack can be deleted by mistake
# description: Deleting a stack deletes everything in it.
# custom:
#   id: huaweicloud-rfs-deletion-protection
#   severity: low
#   resources: [huaweicloud_rfs_stack]
#   fix: Set `enable_deletion_protection = true`.
#   mends: {enable_deletion_protection: true}
package rules.huaweicloud.rfs.deletion_protection

import data.driftgate.value

deny contains finding if {
	not input.values.enable_deletion_protection
	value.is_off(input.values, "retain_all_resources")
	finding := {"msg": "deletion protection is off", "path": ["enable_deletion_protection"]}
}
