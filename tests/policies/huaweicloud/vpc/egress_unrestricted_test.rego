package rules.huaweicloud.vpc.egress_unrestricted_test

import data.rules.huaweicloud.vpc.egress_unrestricted as rule

test_blank_protocol_and_peer_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "egress",
			"protocol": "",
			"ports": "",
			"port_range_min": 0,
			"remote_ip_prefix": "",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["remote_ip_prefix"]}
}

test_denial_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_networking_secgroup_rule",
		"values": {
			"direction": "egress",
			"protocol": "",
			"ports": "",
			"port_range_min": 0,
			"remote_ip_prefix": "",
			"action": "deny",
		},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
