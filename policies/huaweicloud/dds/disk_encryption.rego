# METADATA
# title: DDS instance is not encrypted at rest
# description: Whoever gets hold of the disks or of a copy of them can read the data.
# custom:
#   id: huaweicloud-dds-disk-encryption
#   severity: medium
#   resources: [huaweicloud_dds_instance]
#   fix: Set `disk_encryption_id` to a KMS key. An existing instance is replaced.
package rules.huaweicloud.dds.disk_encryption

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "disk_encryption_id")
	finding := {"msg": "the disks are not encrypted", "path": ["disk_encryption_id"]}
}
