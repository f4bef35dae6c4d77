# METADATA
# title: Public load balancer exposes an admin or data port
# description: Anyone on the internet reaches the service behind it.
# custom:
#   id: huaweicloud-elb-sensitive-port-public
#   severity: high
#   resources: [huaweicloud_elb_listener, huaweicloud_lb_listener]
#   fix: >-
#     Use a private load balancer, or allow only known networks with `access_policy = "white"` and `ip_group`
#     (`huaweicloud_lb_whitelist` on a shared balancer).
#   related:
#     balancers: {types: [huaweicloud_elb_loadbalancer, huaweicloud_lb_loadbalancer], to: loadbalancer_id}
#     eips:
#       types: [huaweicloud_vpc_eip_associate, huaweicloud_vpc_eipv3_associate, huaweicloud_vpc_eip]
#       by: [port_id, fixed_ip, associate_instance_id, publicip.port_id]
#       via: balancers
#     ip_groups: {types: [huaweicloud_elb_ipgroup], to: ip_group}
#     whitelists: {types: [huaweicloud_lb_whitelist], by: listener_id}
package rules.huaweicloud.elb.sensitive_port_public

import data.driftgate.network
import data.driftgate.value

deny contains finding if {
	input.values.protocol in {"TCP", "TLS"}
	some listened in ranges
	some port in network.covered(network.admin_ports | network.data_ports, [listened.pair])
	some balancer in input.related.balancers
	is_public(balancer)
	admits_everyone
	key := sprintf("tcp/%d", [port])
	finding := {"msg": sprintf("%s is open to the internet", [key]), "path": listened.path, "key": key}
}

ranges contains listened if {
	port := input.values.protocol_port
	listened := {"pair": [port, port], "path": ["protocol_port"]}
}

ranges contains listened if {
	some index, range in input.values.port_ranges
	listened := {"pair": [range.start_port, range.end_port], "path": ["port_ranges", index]}
}

is_public(balancer) if {
	some name in ["ipv4_eip_id", "iptype", "ipv6_bandwidth_id"]
	value.is_set(balancer.values, name)
}

is_public(balancer) if value.has_member(balancer.related.eips)

is_public(balancer) if {
	input.stage == "state"
	value.is_set(balancer.values, "public_ip")
}

admits_everyone if {
	ip_group_admits_everyone
	every whitelist in input.related.whitelists {
		is_open(whitelist.values)
	}
}

ip_group_admits_everyone if object.get(input.values, "access_policy", "") != "white"

ip_group_admits_everyone if value.is_unset(input.values, "ip_group")

ip_group_admits_everyone if input.values.ip_group_enable == "false"

ip_group_admits_everyone if network.is_world(input.related.ip_groups[_].values.ip_list[_].ip)

is_open(whitelist) if value.is_off(whitelist, "enable_whitelist")

is_open(whitelist) if value.is_unset(whitelist, "whitelist")

is_open(whitelist) if network.is_world(trim_space(split(whitelist.whitelist, ",")[_]))
