# METADATA
# title: DNAT rule forwards to an admin or data port
# description: The service can be reached from the internet, and an unusual external port does not hide it.
# custom:
#   id: huaweicloud-nat-sensitive-port-forwarded
#   severity: medium
#   resources: [huaweicloud_nat_dnat_rule]
#   fix: Remove the rule and reach the port over a VPN or a bastion host.
package rules.huaweicloud.nat.sensitive_port_forwarded

import data.driftgate.network

deny contains finding if {
	some name, ranges in forwarded
	some port in network.covered(network.admin_ports | network.data_ports, ranges)
	lower(input.values.protocol) == "tcp"
	key := sprintf("tcp/%d", [port])
	finding := {"msg": sprintf("traffic from the internet is forwarded to %s", [key]), "path": [name], "key": key}
}

forwarded["internal_service_port"] := [[port, port]] if port := input.values.internal_service_port

# The whole range has its own rule.
forwarded["internal_service_port_range"] := network.port_ranges(text) if {
	text := input.values.internal_service_port_range
	not text in {"", "1-65535"}
}
