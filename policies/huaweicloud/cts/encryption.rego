# METADATA
# title: CTS trace files are not encrypted
# description: Whoever can read the bucket can read the audit trail.
# custom:
#   id: huaweicloud-cts-encryption
#   severity: low
#   resources: [huaweicloud_cts_tracker]
#   fix: Set `kms_id`.
#   benchmarks: [Huawei Config cts-kms-encrypted-check]
package rules.huaweicloud.cts.encryption

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "kms_id")
	value.is_set(input.values, "bucket_name")
	finding := {"msg": "trace files are not encrypted", "path": ["kms_id"]}
}
