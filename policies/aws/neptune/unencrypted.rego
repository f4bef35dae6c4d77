# METADATA
# title: Neptune cluster is not encrypted
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-neptune-unencrypted
#   severity: medium
#   resources: [aws_neptune_cluster]
#   fix: Set `storage_encrypted = true`. An existing cluster is replaced.
#   unsafe_mends: {storage_encrypted: true}
#   benchmarks: [FSBP Neptune.1]
#   aliases: [CKV_AWS_44, AWS-0076 neptune-enable-storage-encryption]
package rules.aws.neptune.unencrypted

import data.driftgate.aws.storage

deny contains finding if {
	storage.database_is_unencrypted(input)
	finding := {"msg": "the storage is not encrypted", "path": ["storage_encrypted"]}
}
