# METADATA
# title: Kinesis stream is not encrypted
# description: Records are stored in the clear for as long as they are retained.
# custom:
#   id: aws-kinesis-unencrypted
#   severity: medium
#   resources: [aws_kinesis_stream]
#   fix: Set `encryption_type = "KMS"` and `kms_key_id`.
#   benchmarks: [FSBP Kinesis.1]
#   aliases: [CKV_AWS_43, AWS-0064 kinesis-enable-in-transit-encryption]
package rules.aws.kinesis.unencrypted

import data.driftgate.value

deny contains finding if {
	upper(value.or_default(input.values, "encryption_type", "NONE")) == "NONE"
	finding := {"msg": "the stream is not encrypted", "path": ["encryption_type"]}
}
