# METADATA
# title: Agency has an administrator role
# description: The account or service that it is delegated to can take over this account or project.
# custom:
#   id: huaweicloud-iam-agency-admin
#   severity: high
#   resources: [huaweicloud_identity_agency]
#   fix: Replace the role with ones for the services that are needed, such as `OBS ReadOnlyAccess`.
package rules.huaweicloud.iam.agency_admin

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some name in ["domain_roles", "all_resources_roles"]
	some i, role in input.values[name]
	role in iam.admin_roles
	finding := {"msg": sprintf("%s grants %s", [name, role]), "path": [name, i], "key": sprintf("%s/%s", [name, role])}
}

deny contains finding if {
	some name in ["project_role", "enterprise_project_roles"]
	some i, grant in input.values[name]
	some j, role in grant.roles
	role in iam.admin_roles
	finding := {
		"msg": sprintf("%s grants %s", [name, role]),
		"path": [name, i, "roles", j],
		"key": sprintf("%s/%s", [name, role]),
	}
}
