# METADATA
# title: Policy lets its holder gain more permissions
# description: Whoever may edit any policy, make credentials for any user or pass any role can become an administrator.
# custom:
#   id: aws-iam-policy-escalation
#   severity: high
#   resources:
#     - aws_iam_policy
#     - aws_iam_role_policy
#     - aws_iam_user_policy
#     - aws_iam_group_policy
#     - aws_iam_role
#     - aws_ssoadmin_permission_set_inline_policy
#     - data.aws_iam_policy_document
#   fix: >-
#     Limit `Resource` to the roles, users or policies concerned, or add a condition such as `iam:PermissionsBoundary`
#     or `iam:PassedToService`.
#   related:
#     referrers: {types: ["*", data.aws_iam_policy_document], by: "*"}
#     bounded: {types: [aws_iam_role, aws_iam_user], by: permissions_boundary}
#     holders: {types: [aws_iam_role], by: managed_policy_arns}
#     inline: {types: [aws_iam_role_policy], by: role}
#   aliases: [CKV_AWS_110, CKV_AWS_286, AWS-0342 iam-filter-passrole-access]
package rules.aws.iam.policy_escalation

import data.driftgate.aws.escalation
import data.driftgate.aws.identity

deny contains finding if {
	some grant in identity.grants(input)
	some action in escalation.allowed(grant)
	not escalation.is_limited(grant.statement, action)
	not escalation.is_denied(identity.denials(input, grant), action)
	finding := {
		"msg": sprintf("the policy allows %s on any %s", [action, escalation.levers[action]]),
		"path": grant.path,
		"key": action,
	}
}
