# METADATA
# title: Security group lets all traffic out
# description: A compromised server can fetch tools and send data anywhere.
# custom:
#   id: huaweicloud-vpc-egress-unrestricted
#   severity: low
#   resources: [huaweicloud_networking_secgroup_rule]
#   fix: Set `protocol` and `ports` to what the servers need, or narrow `remote_ip_prefix`.
#   related:
#     address_groups: {types: [huaweicloud_vpc_address_group], to: remote_address_group_id}
package rules.huaweicloud.vpc.egress_unrestricted

import data.driftgate.huaweicloud.secgroup
import data.driftgate.value

deny contains finding if {
	some entry in secgroup.allowing("egress")
	value.is_unset(entry.rule, "protocol")
	path := secgroup.world_path(entry)
	finding := {"msg": "all traffic may leave for the internet", "path": path}
}
