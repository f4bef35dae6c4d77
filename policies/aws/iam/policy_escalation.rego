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
#     inline: {types: [aws_iam_role_policy], by: role}
#   aliases: [CKV_AWS_110, CKV_AWS_286, AWS-0342 iam-filter-passrole-access]
package rules.aws.iam.policy_escalation

import data.driftgate.aws.identity
import data.driftgate.document
import data.driftgate.value

# Each action, with the kind of resource that it works on.
levers := {
	"iam:addusertogroup": "group", "iam:attachgrouppolicy": "group", "iam:putgrouppolicy": "group",
	"iam:createpolicyversion": "policy", "iam:setdefaultpolicyversion": "policy",
	"iam:attachrolepolicy": "role", "iam:putrolepolicy": "role",
	"iam:passrole": "role", "iam:updateassumerolepolicy": "role",
	"iam:attachuserpolicy": "user", "iam:putuserpolicy": "user", "iam:createaccesskey": "user",
	"iam:createloginprofile": "user", "iam:updateloginprofile": "user",
}

limiting_keys := [
	"iam:associatedresourcearn", "iam:passedtoservice", "iam:permissionsboundary", "iam:policyarn",
	"iam:resourcetag/", "aws:resourcetag/",
]

deny contains finding if {
	some grant in identity.grants(input)
	some action in allowed_levers(grant)
	identity.covers_every(grant.statement, levers[action])
	not is_limited(grant.statement)
	finding := {
		"msg": sprintf("the policy allows %s on any %s", [action, levers[action]]),
		"path": grant.path,
		"key": action,
	}
}

# A bare "*" is left to aws-iam-policy-full-admin.
allowed_levers(grant) := {action |
	some pattern in identity.actions(grant)
	startswith(pattern.name, "iam:")
	some action, _ in levers
	document.matches_action([pattern.name], action)
} if {
	not grant.statement.NotAction
} else := {action |
	excepted := [lower(pattern) | some pattern in value.items(grant.statement, "NotAction")]
	some action, _ in levers
	not document.matches_action(excepted, action)
}

is_limited(statement) if {
	some condition in document.conditions(statement)
	strings.any_prefix_match(condition.key, limiting_keys)
}
