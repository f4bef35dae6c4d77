# METADATA
# title: Topic is not encrypted
# description: Messages are stored without a key whose use you can limit or audit.
# custom:
#   id: aws-sns-unencrypted
#   severity: low
#   resources: [aws_sns_topic]
#   fix: Set `kms_master_key_id` to a KMS key or to `alias/aws/sns`.
#   benchmarks: [FSBP SNS.1]
#   aliases: [CKV_AWS_26, AWS-0095 sns-enable-topic-encryption]
package rules.aws.sns.unencrypted

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "kms_master_key_id")
	finding := {"msg": "the topic is not encrypted", "path": ["kms_master_key_id"]}
}
