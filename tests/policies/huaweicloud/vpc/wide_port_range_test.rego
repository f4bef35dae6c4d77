package rules.huaweicloud.vpc.wide_port_range_test

import data.rules.huaweicloud.vpc.wide_port_range as rule

test_recorded_range_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "tcp",
			"ports": "30000-32767",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp"}
}

test_overlap_counts_once if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "ingress",
			"protocol": "tcp",
			"ports": "8000-8080,8020-8090",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
