# METADATA
# title: Redshift cluster is not encrypted
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-redshift-unencrypted
#   severity: medium
#   resources: [aws_redshift_cluster]
#   fix: Set `encrypted = true`. Before version 6 of the provider, leaving it out meant false.
#   unsafe_mends: {encrypted: true}
#   benchmarks: [FSBP Redshift.10]
#   aliases: [CKV_AWS_64]
package rules.aws.redshift.unencrypted

import data.driftgate.provider

# Version 6 of the provider keeps this switch as a string.
deny contains finding if {
	provider.setting(["encrypted"], 6, false, true) in {false, "false"}
	finding := {"msg": "the storage is not encrypted", "path": ["encrypted"]}
}
