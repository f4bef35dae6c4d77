# METADATA
# title: RFS stack does not roll back
# description: A deployment that fails leaves the stack half changed.
# custom:
#   id: huaweicloud-rfs-auto-rollback
#   severity: low
#   resources: [huaweicloud_rfs_stack]
#   fix: Set `enable_auto_rollback = true`.
#   mends: {enable_auto_rollback: true}
package rules.huaweicloud.rfs.auto_rollback

deny contains finding if {
	not input.values.enable_auto_rollback
	finding := {"msg": "a deployment that breaks off is not rolled back", "path": ["enable_auto_rollback"]}
}
