# METADATA
# title: KMS key policy lets anyone in
# description: Any AWS account can use or manage the key, and so read what it protects.
# custom:
#   id: aws-kms-key-public
#   severity: critical
#   resources:
#     - aws_kms_key_policy
#     - aws_kms_key
#     - aws_kms_replica_key
#     - aws_kms_external_key
#     - aws_kms_replica_external_key
#   fix: Name the accounts or roles in `Principal`, or add a `kms:CallerAccount` or `aws:PrincipalOrgID` condition.
#   related:
#     policies: {types: [aws_kms_key_policy], by: key_id}
#   benchmarks: [FSBP KMS.5]
#   aliases: [CKV_AWS_33]
package rules.aws.kms.key_public

import data.driftgate.aws.policy

deny contains finding if {
	some finding in policy.public_findings("policy", input.related.policies, "key")
}
