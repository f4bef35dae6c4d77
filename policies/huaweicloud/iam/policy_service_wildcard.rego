# METADATA
# title: Policy allows every action of a service
# description: Its holder can also delete and reconfigure, and gains each action that the service adds later.
# custom:
#   id: huaweicloud-iam-policy-service-wildcard
#   severity: low
#   resources:
#     - huaweicloud_identity_role
#     - huaweicloud_identityv5_policy
#     - huaweicloud_identitycenter_custom_policy_attachment
#     - huaweicloud_identitycenter_custom_role_attachment
#   fix: List the actions that are needed in `Action`, or name the resources in `Resource`.
package rules.huaweicloud.iam.policy_service_wildcard

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some grant in iam.wildcard_grants(input.values)
	not grant.service in {"*", "iam"}
	iam.is_unrestricted(grant.statement)
	finding := {
		"msg": sprintf("the policy allows every %s action on every resource", [grant.service]),
		"path": grant.path,
		"key": grant.service,
	}
}
