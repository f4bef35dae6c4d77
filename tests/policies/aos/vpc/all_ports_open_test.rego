package rules.aos.vpc.all_ports_open_test

import data.rules.aos.vpc.all_ports_open as rule

test_empty_values_fail if {
	node := {"values": {"protocol": "", "minPort": "", "maxPort": "", "remoteIpPrefix": ""}}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"tcp", "udp"}
}

test_a_private_peer_passes if {
	node := {"values": {"remoteIpPrefix": "192.168.0.0/16"}}
	found := rule.deny with input as node
	count(found) == 0
}
