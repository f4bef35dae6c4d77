package driftgate.aws.ingress_test

import data.driftgate.aws.ingress

test_protocols_by_name_or_number if {
	ingress.protocol({"protocol": "TCP"}) == "tcp"
	ingress.protocol({"ip_protocol": "17"}) == "udp"
	ingress.protocol({"protocol": "all"}) == "all"
	not ingress.protocol({"protocol": "icmp"})
}

test_every_protocol_means_every_port if {
	ingress.ports({"protocol": "-1", "from_port": 443, "to_port": 443}) == [0, 65535]
	ingress.ports({"protocol": "tcp", "from_port": 80, "to_port": 443}) == [80, 443]
}

test_an_outbound_rule_permits_nothing if {
	rule := {"type": "egress", "protocol": "-1", "cidr_blocks": ["0.0.0.0/0"]}
	ingress.permissions({"type": "aws_security_group_rule", "values": rule}) == []
}
