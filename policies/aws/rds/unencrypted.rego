# METADATA
# title: Database storage is not encrypted
# description: Whoever gets hold of its disks, backups or snapshots can read the data.
# custom:
#   id: aws-rds-unencrypted
#   severity: medium
#   resources: [aws_db_instance, aws_rds_cluster, aws_rds_global_cluster]
#   fix: >-
#     Set `storage_encrypted = true`. An existing database is replaced, so restore it from an encrypted copy of a
#     snapshot.
#   unsafe_mends: {storage_encrypted: true}
#   benchmarks:
#     - CIS AWS 5.0 2.2.1
#     - CIS AWS 6.0 3.2.1
#     - {controls: FSBP RDS.3, resources: aws_db_instance}
#     - {controls: FSBP RDS.27, resources: [aws_rds_cluster, aws_rds_global_cluster]}
#   aliases:
#     - CKV_AWS_16
#     - CKV_AWS_96
#     - CKV_AWS_140
#     - AWS-0079 rds-encrypt-cluster-storage-data
#     - AWS-0080 rds-encrypt-instance-storage-data
package rules.aws.rds.unencrypted

import data.driftgate.aws.storage

# Aurora Serverless v1 is always encrypted.
deny contains finding if {
	storage.database_is_unencrypted(input)
	object.get(input.values, "engine_mode", "") != "serverless"
	finding := {"msg": "the storage is not encrypted", "path": ["storage_encrypted"]}
}
