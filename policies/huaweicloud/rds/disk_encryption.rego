# METADATA
# title: RDS instance is not encrypted
# description: Whoever gets hold of the disk or of a backup of it can read its data.
# custom:
#   id: huaweicloud-rds-disk-encryption
#   severity: medium
#   resources: [huaweicloud_rds_instance]
#   fix: Set `disk_encryption_id` in `volume`. An existing instance is replaced.
#   benchmarks: [Huawei Config rds-instances-enable-kms]
package rules.huaweicloud.rds.disk_encryption

import data.driftgate.value

deny contains finding if {
	value.is_off(input.values, "tde_enabled")
	value.is_unset(value.block(input.values, "volume"), "disk_encryption_id")
	finding := {"msg": "the storage is not encrypted", "path": ["volume", 0, "disk_encryption_id"]}
}
