package rules.huaweicloud.vpc.data_port_open_test

import data.rules.huaweicloud.vpc.data_port_open as rule

test_memcached_over_udp_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "udp",
			"ports": "11211",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"udp/11211"}
}

test_denial_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "tcp",
			"ports": "5432",
			"port_range_min": 0,
			"remote_ip_prefix": "",
			"action": "deny",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
