# METADATA
# title: DWS cluster is not encrypted at rest
# description: Whoever gets hold of the disks or of a copy of them can read the data.
# custom:
#   id: huaweicloud-dws-encryption
#   severity: medium
#   resources: [huaweicloud_dws_cluster]
#   fix: Create the cluster with `kms_key_id` set to a KMS key.
package rules.huaweicloud.dws.encryption

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "kms_key_id")
	finding := {"msg": "the database is not encrypted", "path": ["kms_key_id"]}
}
