package rules.aos.vpc.data_port_open_test

import data.rules.aos.vpc.data_port_open as rule

test_a_range_around_redis_fails if {
	node := {"values": {"protocol": "TCP", "minPort": 6000, "maxPort": 7000}}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"tcp/6379"}
}

test_every_port_is_left_to_its_own_rule if {
	node := {"values": {"protocol": "TCP"}}
	found := rule.deny with input as node
	count(found) == 0
}
