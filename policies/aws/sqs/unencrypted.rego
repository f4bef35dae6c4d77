# METADATA
# title: Queue is not encrypted
# description: Messages are stored in the clear.
# custom:
#   id: aws-sqs-unencrypted
#   severity: medium
#   resources: [aws_sqs_queue]
#   fix: Remove `sqs_managed_sse_enabled = false`, or set `kms_master_key_id`.
#   unsafe_mends: {sqs_managed_sse_enabled: true}
#   benchmarks: [FSBP SQS.1]
#   aliases: [CKV_AWS_27, AWS-0096 sqs-enable-queue-encryption]
package rules.aws.sqs.unencrypted

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "kms_master_key_id")
	input.values.sqs_managed_sse_enabled == false
	finding := {"msg": "encryption is switched off", "path": ["sqs_managed_sse_enabled"]}
}
