# METADATA
# title: Policy allows every IAM action
# description: Its holder can grant itself any other permission.
# custom:
#   id: huaweicloud-iam-policy-iam-wildcard
#   severity: high
#   resources:
#     - huaweicloud_identity_role
#     - huaweicloud_identityv5_policy
#     - huaweicloud_identitycenter_custom_policy_attachment
#     - huaweicloud_identitycenter_custom_role_attachment
#   fix: Replace `iam:*` in `Action` with the actions that are needed, such as `iam:*:get*` and `iam:*:list*`.
package rules.huaweicloud.iam.policy_iam_wildcard

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some grant in iam.wildcard_grants(input.values)
	grant.service == "iam"
	iam.is_unrestricted(grant.statement)
	finding := {"msg": "the policy allows every IAM action on every resource", "path": grant.path, "key": "iam"}
}
