# METADATA
# title: EVS volume is not encrypted
# description: Whoever gets hold of the disk or of a backup of it can read its data.
# custom:
#   id: huaweicloud-evs-encryption
#   severity: medium
#   resources: [huaweicloud_evs_volume]
#   fix: Set `kms_id`. An existing volume is replaced.
#   benchmarks: [Huawei Config volumes-encrypted-check]
package rules.huaweicloud.evs.encryption

import data.driftgate.value

# A volume made from a snapshot, a backup or an image takes after its source.
deny contains finding if {
	every name in ["kms_id", "snapshot_id", "backup_id", "image_id"] {
		value.is_unset(input.values, name)
	}
	finding := {"msg": "the volume is not encrypted", "path": ["kms_id"]}
}
