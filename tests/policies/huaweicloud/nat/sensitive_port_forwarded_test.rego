package rules.huaweicloud.nat.sensitive_port_forwarded_test

import data.rules.huaweicloud.nat.sensitive_port_forwarded as rule

test_rdp_beside_a_blank_range_fails if {
	resource := {
		"stage": "state",
		"values": {"protocol": "tcp", "internal_service_port": 3389, "internal_service_port_range": ""},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp/3389"}
}

test_udp_passes if {
	resource := {
		"stage": "state",
		"values": {"protocol": "udp", "internal_service_port": 22, "internal_service_port_range": ""},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
