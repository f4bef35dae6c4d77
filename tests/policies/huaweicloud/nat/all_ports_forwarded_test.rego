package rules.huaweicloud.nat.all_ports_forwarded_test

import data.rules.huaweicloud.nat.all_ports_forwarded as rule

test_upper_case_any_fails if {
	resource := {
		"stage": "state",
		"values": {"protocol": "ANY", "internal_service_port": 0, "internal_service_port_range": ""},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protocol"]}
}

test_short_range_passes if {
	resource := {
		"stage": "state",
		"values": {"protocol": "udp", "internal_service_port": 0, "internal_service_port_range": "5000-5010"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
