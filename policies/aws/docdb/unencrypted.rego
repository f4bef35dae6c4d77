# METADATA
# title: DocumentDB cluster is not encrypted
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-docdb-unencrypted
#   severity: medium
#   resources: [aws_docdb_cluster, aws_docdb_global_cluster]
#   fix: Set `storage_encrypted = true`. An existing cluster is replaced.
#   unsafe_mends: {storage_encrypted: true}
#   benchmarks: [FSBP DocumentDB.1]
#   aliases: [CKV_AWS_74, CKV_AWS_292, AWS-0021 documentdb-enable-storage-encryption]
package rules.aws.docdb.unencrypted

import data.driftgate.aws.storage

deny contains finding if {
	storage.database_is_unencrypted(input)
	finding := {"msg": "the storage is not encrypted", "path": ["storage_encrypted"]}
}
