# METADATA
# title: Any AWS account may assume the role
# description: Anyone who learns the role's ARN gets its permissions.
# custom:
#   id: aws-iam-role-trusts-anyone
#   severity: critical
#   resources: [aws_iam_role]
#   fix: >-
#     Name the accounts or roles in the `Principal` of `assume_role_policy`, or add an `aws:PrincipalOrgID` condition.
#   aliases: [CKV_AWS_60]
package rules.aws.iam.role_trusts_anyone

import data.driftgate.aws.policy

deny contains finding if {
	some finding in policy.public_findings("assume_role_policy", [], "role")
}
