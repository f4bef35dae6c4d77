package rules.huaweicloud.rds.public_ip_test

import data.rules.huaweicloud.rds.public_ip as rule

test_eip_bound_by_hand_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_rds_instance",
		"values": {"public_ips": ["192.0.2.1"]},
		"related": {"associations": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ips", 0]}
}

test_instance_passes_when_an_association_answers_for_it if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_rds_instance",
		"values": {"public_ips": ["192.0.2.1"]},
		"related": {"associations": [{"values": {"public_ip": "192.0.2.1"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_address_bound_by_hand_fails_in_a_plan_too if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_rds_instance",
		"values": {"id": "orders", "public_ips": ["203.0.113.9"]},
		"related": {"databases": [], "ports": [], "associations": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ips", 0]}
}
