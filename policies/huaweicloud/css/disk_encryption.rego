# METADATA
# title: CSS cluster is not encrypted at rest
# description: Whoever gets hold of the disks or of a copy of them can read the data.
# custom:
#   id: huaweicloud-css-disk-encryption
#   severity: medium
#   resources: [huaweicloud_css_cluster]
#   fix: Create the cluster with a `disk_encryption` block that has `system_encrypted = "1"` and a `system_cmk_id`.
package rules.huaweicloud.css.disk_encryption

deny contains finding if {
	object.get(input.values, ["disk_encryption", 0, "system_encrypted"], "0") != "1"
	finding := {"msg": "the disks are not encrypted", "path": ["disk_encryption", 0, "system_encrypted"]}
}
