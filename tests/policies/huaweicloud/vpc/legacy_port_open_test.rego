package rules.huaweicloud.vpc.legacy_port_open_test

import data.rules.huaweicloud.vpc.legacy_port_open as rule

test_ftp_range_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "tcp",
			"ports": "20-21",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp/20", "tcp/21"}
}

test_dns_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "udp",
			"ports": "53",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
