# METADATA
# title: ECS server uses the default security group
# description: That group is shared by unrelated servers, and its rules are in no template.
# custom:
#   id: huaweicloud-ecs-default-security-group
#   severity: medium
#   resources: [huaweicloud_compute_instance]
#   fix: Name a group made for this workload in `security_group_ids`.
package rules.huaweicloud.ecs.default_security_group

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "security_group_ids")
	value.is_unset(input.values, "security_groups")
	finding := {"msg": "no security group is named, so the default one applies", "path": ["security_group_ids"]}
}

deny contains finding if {
	some index, name in input.values.security_groups
	name == "default"
	finding := {"msg": "the server is in the default security group", "path": ["security_groups", index]}
}
