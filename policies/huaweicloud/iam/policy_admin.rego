# METADATA
# title: Policy allows every action
# description: Whoever holds the policy, or steals a holder's credentials, controls the whole account.
# custom:
#   id: huaweicloud-iam-policy-admin
#   severity: high
#   resources:
#     - huaweicloud_identity_role
#     - huaweicloud_identityv5_policy
#     - huaweicloud_identitycenter_custom_policy_attachment
#     - huaweicloud_identitycenter_custom_role_attachment
#   fix: Replace the wildcard in `Action` with the actions that are needed.
#   benchmarks: [Huawei Config iam-role-has-all-permissions]
package rules.huaweicloud.iam.policy_admin

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some grant in iam.wildcard_grants(input.values)
	grant.service == "*"
	iam.is_unrestricted(grant.statement)
	finding := {"msg": "the policy allows every action on every resource", "path": grant.path, "key": "*"}
}
