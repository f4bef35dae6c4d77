package rules.aos.vpc.admin_port_open_test

import data.rules.aos.vpc.admin_port_open as rule

test_rdp_over_udp_fails if {
	node := {"values": {"protocol": "UDP", "minPort": 3389, "maxPort": 3389}}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"udp/3389"}
}

test_egress_passes if {
	node := {"values": {"direction": "egress", "protocol": "TCP", "minPort": 22, "maxPort": 22}}
	found := rule.deny with input as node
	count(found) == 0
}
