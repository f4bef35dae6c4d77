# METADATA
# title: EBS volume is not encrypted
# description: Whoever gets hold of the disk or of a snapshot of it can read its data.
# custom:
#   id: aws-ebs-unencrypted
#   severity: medium
#   resources: [aws_ebs_volume]
#   fix: Set `encrypted = true`, or turn on `aws_ebs_encryption_by_default`. An existing volume is replaced.
#   related:
#     defaults: {types: [aws_ebs_encryption_by_default]}
#   benchmarks: [FSBP EC2.3]
#   aliases: [CKV_AWS_3, CKV2_AWS_2, AWS-0026 ec2-enable-volume-encryption, aws-ebs-enable-volume-encryption]
package rules.aws.ebs.unencrypted

import data.driftgate.aws.storage
import data.driftgate.stage

deny contains finding if {
	not input.values.encrypted
	not encrypted_by_default
	finding := {"msg": "the volume is not encrypted", "path": ["encrypted"]}
}

# The default applies to new volumes only.
encrypted_by_default if {
	not stage.is_deployed(input)
	storage.encrypts_new_volumes(input.related.defaults)
}
