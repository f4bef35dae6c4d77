# METADATA
# title: Network ACL admits remote administration from the internet
# description: Only the security groups then stand between the internet and SSH or RDP.
# custom:
#   id: huaweicloud-vpc-acl-admin-port-open
#   severity: medium
#   resources: [huaweicloud_vpc_network_acl, huaweicloud_network_acl_rule]
#   fix: Narrow `source_ip_address`, or put a rule that denies those ports ahead of this one.
#   related:
#     acls: {types: [huaweicloud_network_acl], by: inbound_rules}
#     rules: {types: [huaweicloud_network_acl_rule], to: inbound_rules, via: acls}
package rules.huaweicloud.vpc.acl_admin_port_open

import data.driftgate.network
import data.driftgate.value

deny contains finding if {
	some index, rule in input.values.ingress_rules
	rule.action == "allow"
	some port in opened(rule, array.slice(input.values.ingress_rules, 0, index))
	finding := open_port(port, ["ingress_rules", index, "source_ip_address"])
}

deny contains finding if {
	input.values.action == "allow"
	some acl in input.related.acls
	some index, member in acl.related.rules
	member.address == input.address
	earlier := [values | some other in array.slice(acl.related.rules, 0, index); values := other.values]
	some port in opened(input.values, earlier)
	finding := open_port(port, ["source_ip_address"])
}

open_port(port, path) := {"msg": sprintf("%s is allowed from the internet", [key]), "path": path, "key": key} if {
	key := sprintf("tcp/%d", [port])
}

# The first rule that matches decides.
opened(rule, earlier) := matched(rule) - {port |
	some other in earlier
	object.get(other, "ip_version", 4) == object.get(rule, "ip_version", 4)
	decides(other)
	some port in matched(other)
}

matched(rule) := {port |
	object.get(rule, "enabled", true)
	lower(rule.protocol) in {"tcp", "6", "any"}
	some port in network.covered(network.admin_ports, ranges(rule))
	is_anywhere(rule, "source_ip_address")
}

ranges(rule) := network.port_ranges(rule.destination_port) if rule.destination_port != ""

ranges(rule) := network.every_port if value.is_unset(rule, "destination_port")

decides(rule) if rule.action == "allow"

# A denial for some destinations or source ports leaves the rest to later rules.
decides(rule) if {
	is_anywhere(rule, "destination_ip_address")
	value.or_default(rule, "source_port", "1-65535") in {"1-65535", "1:65535"}
}

group_of := {
	"source_ip_address": "source_ip_address_group_id",
	"destination_ip_address": "destination_ip_address_group_id",
}

is_anywhere(rule, side) if network.is_world(rule[side])

is_anywhere(rule, side) if {
	value.is_unset(rule, side)
	value.is_unset(rule, group_of[side])
}
