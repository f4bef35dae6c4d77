# Who can reach a listener. Needs the relations `ip_groups` and `whitelists`, and `eips` on the balancer.
package driftgate.huaweicloud.elb

import data.driftgate.network
import data.driftgate.value

is_public(balancer) if {
	some name in ["ipv4_eip_id", "iptype", "ipv6_bandwidth_id"]
	value.is_set(balancer.values, name)
}

is_public(balancer) if value.has_member(balancer.related.eips)

# An EIP bound by hand shows only in the computed address.
is_public(balancer) if {
	value.is_known(balancer.values.public_ip)
	value.is_set(balancer.values, "public_ip")
}

admits_everyone if {
	_ip_group_admits_everyone
	every whitelist in input.related.whitelists {
		_is_open(whitelist.values)
	}
}

_ip_group_admits_everyone if object.get(input.values, "access_policy", "") != "white"

_ip_group_admits_everyone if value.is_unset(input.values, "ip_group")

_ip_group_admits_everyone if input.values.ip_group_enable == "false"

_ip_group_admits_everyone if network.is_world(input.related.ip_groups[_].values.ip_list[_].ip)

_is_open(whitelist) if value.is_off(whitelist, "enable_whitelist")

_is_open(whitelist) if value.is_unset(whitelist, "whitelist")

_is_open(whitelist) if network.is_world(trim_space(split(whitelist.whitelist, ",")[_]))
