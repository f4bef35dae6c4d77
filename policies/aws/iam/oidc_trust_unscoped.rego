# METADATA
# title: Any GitHub repository may assume the role
# description: GitHub issues tokens to every workflow, so a stranger's repository gets the role's permissions.
# custom:
#   id: aws-iam-oidc-trust-unscoped
#   severity: critical
#   resources: [aws_iam_role, data.aws_iam_policy_document]
#   fix: Add a condition on `token.actions.githubusercontent.com:sub` that names the owner, such as `repo:acme/app:*`.
#   related:
#     providers:
#       types: [aws_iam_openid_connect_provider, data.aws_iam_openid_connect_provider]
#       to: [assume_role_policy, statement.principals.identifiers]
#       outside: ignore
#     referrers: {types: ["*", data.aws_iam_policy_document], by: "*"}
#   aliases: [CKV_AWS_358, CKV_AWS_393]
package rules.aws.iam.oidc_trust_unscoped

import data.driftgate.aws.github
import data.driftgate.aws.identity
import data.driftgate.aws.policy

deny contains finding if {
	some grant in policy.grants(input.values, attribute)
	github.is_trusted(grant.statement, input.related.providers)
	not github.pins_owner(grant.statement)
	finding := {"msg": "the trust in GitHub is not limited to an owner", "path": grant.path}
}

attribute := "assume_role_policy" if input.type == "aws_iam_role"

attribute := "json" if identity.is_unused_document(input)
