# METADATA
# title: AOS agency or group gets a role in the whole account
# description: A role with no project applies to the account as a whole, not just to this workload.
# custom:
#   id: aos-iam-global-grant
#   severity: medium
#   resources: [HuaweiCloud.IAM.Agency, HuaweiCloud.IAM.UserGroup]
#   fix: Set `projectId` in each member of `roles`.
package rules.aos.iam.global_grant

import data.driftgate.value

deny contains finding if {
	some index, role in input.values.roles
	value.is_unset(role, "projectId")
	finding := {"msg": "a role is granted with no project", "path": ["roles", index, "projectId"]}
}
