package rules.huaweicloud.vpc.all_ports_open_test

import data.rules.huaweicloud.vpc.all_ports_open as rule

test_blank_protocol_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "",
			"ports": "",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp", "udp"}
}

test_peer_group_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "",
			"ports": "",
			"port_range_min": 0,
			"remote_ip_prefix": "",
			"remote_group_id": "g1",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
