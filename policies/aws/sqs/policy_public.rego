# METADATA
# title: Queue policy lets anyone in
# description: Strangers can send, read or delete messages, as far as the policy's actions go.
# custom:
#   id: aws-sqs-policy-public
#   severity: high
#   resources: [aws_sqs_queue_policy, aws_sqs_queue]
#   fix: Name the accounts or roles in `Principal`, or add an `aws:SourceArn` condition.
#   related:
#     policies: {types: [aws_sqs_queue_policy], by: queue_url}
#   aliases: [CKV_AWS_168, CKV_AWS_387]
package rules.aws.sqs.policy_public

import data.driftgate.aws.policy

deny contains finding if {
	some finding in policy.public_findings("policy", input.related.policies, "queue")
}
