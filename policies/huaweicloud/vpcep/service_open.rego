# METADATA
# title: Any account can connect to the endpoint service
# description: Anyone with a Huawei Cloud account gets a private path to the backend, without being approved.
# custom:
#   id: huaweicloud-vpcep-service-open
#   severity: high
#   resources: [huaweicloud_vpcep_service]
#   fix: List the accounts in `permissions`, or set `approval = true`.
package rules.huaweicloud.vpcep.service_open

import data.driftgate.value

deny contains finding if {
	permissions := input.values.permissions
	value.is_off(input.values, "approval")
	some i, permission in permissions
	permission in {"*", "iam:domain::*"}
	finding := {"msg": "every account may connect without approval", "path": ["permissions", i]}
}
