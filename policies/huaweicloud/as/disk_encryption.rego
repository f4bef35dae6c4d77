# METADATA
# title: Auto Scaling data disk is not encrypted
# description: Whoever gets hold of the disk or of a backup of it can read its data.
# custom:
#   id: huaweicloud-as-disk-encryption
#   severity: medium
#   resources: [huaweicloud_as_configuration]
#   fix: Set `kms_id` in each `disk` block of type DATA.
package rules.huaweicloud.as.disk_encryption

import data.driftgate.value

# A disk made from a snapshot or an image takes after its source.
deny contains finding if {
	some index, disk in input.values.instance_config[0].disk
	disk.disk_type == "DATA"
	every name in ["kms_id", "snapshot_id", "data_disk_image_id"] {
		value.is_unset(disk, name)
	}
	finding := {"msg": "a data disk is not encrypted", "path": ["instance_config", 0, "disk", index, "kms_id"]}
}
