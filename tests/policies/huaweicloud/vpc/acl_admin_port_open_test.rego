package rules.huaweicloud.vpc.acl_admin_port_open_test

import data.rules.huaweicloud.vpc.acl_admin_port_open as rule

test_blank_source_fails if {
	resource := {
		"stage": "state",
		"values": {"ingress_rules": [{
			"action": "allow",
			"protocol": "6",
			"source_ip_address": "",
			"destination_port": "3389",
		}]},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"tcp/3389"}
}

test_source_group_passes if {
	resource := {
		"stage": "state",
		"values": {"ingress_rules": [{"action": "allow", "protocol": "any", "source_ip_address_group_id": "g1"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
