# METADATA
# title: ECS data disk is not encrypted
# description: Whoever gets hold of the disk or of a backup of it can read its data.
# custom:
#   id: huaweicloud-ecs-data-disk-encryption
#   severity: medium
#   resources: [huaweicloud_compute_instance]
#   fix: Set `kms_key_id` in each `data_disks` block.
#   benchmarks: [Huawei Config volumes-encrypted-check]
package rules.huaweicloud.ecs.data_disk_encryption

import data.driftgate.value

# A disk made from a snapshot or an image takes after its source.
deny contains finding if {
	some index, disk in input.values.data_disks
	every name in ["kms_key_id", "snapshot_id", "data_image_id"] {
		value.is_unset(disk, name)
	}
	finding := {"msg": "a data disk is not encrypted", "path": ["data_disks", index, "kms_key_id"]}
}
