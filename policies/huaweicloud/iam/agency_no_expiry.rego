# METADATA
# title: Agency for another account never expires
# description: The other account keeps its access long after the reason for it has gone.
# custom:
#   id: huaweicloud-iam-agency-no-expiry
#   severity: low
#   resources: [huaweicloud_identity_agency]
#   fix: Set `duration` to a number of days.
package rules.huaweicloud.iam.agency_no_expiry

import data.driftgate.value

# Cloud services have accounts whose names start with op_svc_.
deny contains finding if {
	object.get(input.values, "duration", "FOREVER") == "FOREVER"
	value.is_set(input.values, "delegated_domain_name")
	startswith(input.values.delegated_domain_name, "op_svc_") == false
	finding := {"msg": "the delegation to another account never expires", "path": ["duration"]}
}
