package rules.huaweicloud.vpc.admin_port_open_test

import data.rules.huaweicloud.vpc.admin_port_open as rule

test_rdp_over_udp_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "17",
			"ports": "3389",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"udp/3389"}
}

test_port_22_over_udp_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "udp",
			"ports": "22",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
