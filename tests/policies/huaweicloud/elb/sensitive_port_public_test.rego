package rules.huaweicloud.elb.sensitive_port_public_test

import data.rules.huaweicloud.elb.sensitive_port_public as rule

test_recorded_public_address_fails if {
	resource := {
		"stage": "state",
		"values": {"protocol": "TCP", "protocol_port": 22},
		"related": {
			"balancers": [{"values": {"public_ip": "192.0.2.1"}, "related": {"eips": []}}],
			"whitelists": [],
		},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp/22"}
}

test_blank_eip_passes if {
	resource := {
		"stage": "state",
		"values": {"protocol": "TCP", "protocol_port": 22},
		"related": {
			"balancers": [{"values": {"ipv4_eip_id": "", "iptype": ""}, "related": {"eips": []}}],
			"whitelists": [],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_address_bound_by_hand_counts_in_a_plan if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_lb_listener",
		"values": {"protocol": "TCP", "protocol_port": 22},
		"related": {
			"balancers": [{"values": {"public_ip": "203.0.113.9"}, "related": {"eips": []}}],
			"ip_groups": [],
			"whitelists": [],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protocol_port"]}
}
