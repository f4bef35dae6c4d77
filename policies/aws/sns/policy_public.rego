# METADATA
# title: Topic policy lets anyone in
# description: Strangers can publish to the topic or subscribe to it, as far as the policy's actions go.
# custom:
#   id: aws-sns-policy-public
#   severity: high
#   resources: [aws_sns_topic_policy, aws_sns_topic]
#   fix: Name the accounts or roles in `Principal`, or add an `aws:SourceArn` or `aws:SourceAccount` condition.
#   related:
#     policies: {types: [aws_sns_topic_policy], by: arn}
#   benchmarks: [FSBP SNS.4]
#   aliases: [CKV_AWS_169]
package rules.aws.sns.policy_public

import data.driftgate.aws.policy

deny contains finding if {
	some finding in policy.public_findings("policy", input.related.policies, "topic")
}
