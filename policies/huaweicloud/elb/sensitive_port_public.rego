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

import data.driftgate.huaweicloud.elb
import data.driftgate.network

deny contains finding if {
	input.values.protocol in {"TCP", "TLS"}
	some listened in ranges
	some port in network.covered(network.admin_ports | network.data_ports, [listened.pair])
	some balancer in input.related.balancers
	elb.is_public(balancer)
	elb.admits_everyone
	finding := network.open_port("tcp", port, listened.path)
}

ranges contains listened if {
	port := input.values.protocol_port
	listened := {"pair": [port, port], "path": ["protocol_port"]}
}

ranges contains listened if {
	some index, range in input.values.port_ranges
	listened := {"pair": [range.start_port, range.end_port], "path": ["port_ranges", index]}
}
