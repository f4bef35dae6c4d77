# METADATA
# title: ECS system disk is not encrypted
# description: Whoever gets hold of the disk or of a backup of it can read its data.
# custom:
#   id: huaweicloud-ecs-system-disk-encryption
#   severity: low
#   resources: [huaweicloud_compute_instance]
#   fix: Set `system_disk_kms_key_id` where the region offers it, or waive this for an encrypted image.
#   benchmarks: [Huawei Config volumes-encrypted-check]
package rules.huaweicloud.ecs.system_disk_encryption

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "system_disk_kms_key_id")
	finding := {"msg": "the system disk has no key", "path": ["system_disk_kms_key_id"]}
}
