# METADATA
# title: DCS instance does not limit its clients
# description: Redis 4.0 and later have no security group, so every host in the VPC can connect.
# custom:
#   id: huaweicloud-dcs-whitelist
#   severity: low
#   resources: [huaweicloud_dcs_instance]
#   fix: Add a `whitelists` block with the clients' ranges, and leave `whitelist_enable` on.
package rules.huaweicloud.dcs.whitelist

import data.driftgate.network
import data.driftgate.value

deny contains finding if {
	no_security_group
	not value.is_set(input.values, "whitelists")
	finding := {"msg": "there is no whitelist", "path": ["whitelists"]}
}

deny contains finding if {
	no_security_group
	input.values.whitelist_enable == false
	value.is_set(input.values, "whitelists")
	finding := {"msg": "the whitelist is turned off", "path": ["whitelist_enable"]}
}

deny contains finding if {
	no_security_group
	some i, group in input.values.whitelists
	some j, cidr in group.ip_address
	network.is_world(cidr)
	finding := {"msg": sprintf("the whitelist admits %s", [cidr]), "path": ["whitelists", i, "ip_address", j]}
}

no_security_group if value.is_unset(input.values, "security_group_id")

# The service reports this placeholder for an instance that has none.
no_security_group if value.spelt(input.values.security_group_id) == "securityGroupId"
