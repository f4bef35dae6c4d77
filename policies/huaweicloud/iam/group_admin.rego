# METADATA
# title: Group is given an administrator role
# description: Every member, and whoever steals a member's credentials, can take over the account or project.
# custom:
#   id: huaweicloud-iam-group-admin
#   severity: high
#   resources: [huaweicloud_identity_group_role_assignment]
#   fix: Point `role_id` at a role for the services that the group needs.
#   related:
#     roles: {types: [data.huaweicloud_identity_role], to: role_id, outside: ignore}
package rules.huaweicloud.iam.group_admin

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some role in input.related.roles
	some name in ["name", "display_name"]
	role.values[name] in iam.admin_roles
	finding := {"msg": "the group is given an administrator role", "path": ["role_id"]}
}
