# METADATA
# title: GaussDB instance is not encrypted at rest
# description: Whoever gets hold of the disks or of a copy of them can read the data.
# custom:
#   id: huaweicloud-gaussdb-disk-encryption
#   severity: medium
#   resources: [huaweicloud_gaussdb_instance]
#   fix: >-
#     Set `disk_encryption_id` to a KMS key on a new instance, or add a `kms_tde_switch` block with `kms_tde_status =
#     "on"`.
package rules.huaweicloud.gaussdb.disk_encryption

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "disk_encryption_id")
	lower(object.get(input.values, ["kms_tde_switch", 0, "kms_tde_status"], "off")) != "on"
	finding := {"msg": "neither disk encryption nor transparent data encryption is on", "path": ["disk_encryption_id"]}
}
