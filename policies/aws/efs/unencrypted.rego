# METADATA
# title: EFS file system is not encrypted
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-efs-unencrypted
#   severity: medium
#   resources: [aws_efs_file_system]
#   fix: Set `encrypted = true`. An existing file system is replaced, so copy its files first.
#   unsafe_mends: {encrypted: true}
#   benchmarks: [FSBP EFS.1, CIS AWS 5.0 2.3.1, CIS AWS 6.0 3.3.1]
#   aliases: [CKV_AWS_42, AWS-0037 efs-enable-at-rest-encryption]
package rules.aws.efs.unencrypted

deny contains finding if {
	not input.values.encrypted
	finding := {"msg": "the file system is not encrypted", "path": ["encrypted"]}
}
