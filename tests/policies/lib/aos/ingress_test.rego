package driftgate.aos.ingress_test

import data.driftgate.aos.ingress

test_a_rule_that_says_nothing_opens_everything if ingress.wholly_open({}) == {"tcp", "udp"}

test_icmp_has_no_ports if count(ingress.wholly_open({"protocol": "ICMP"})) == 0

test_ports_may_be_text if {
	found := ingress.port_findings({"protocol": "TCP", "minPort": "20", "maxPort": "25"}, {"tcp": {22, 26}})
	{finding.key | some finding in found} == {"tcp/22"}
}

test_a_missing_bound_is_the_widest if {
	found := ingress.port_findings({"protocol": "TCP", "minPort": 23}, {"tcp": {22, 3389}})
	{finding.key | some finding in found} == {"tcp/3389"}
}
