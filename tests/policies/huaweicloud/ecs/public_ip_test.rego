package rules.huaweicloud.ecs.public_ip_test

import data.rules.huaweicloud.ecs.public_ip as rule

test_eip_bound_by_hand_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_compute_instance",
		"values": {"eip_id": "", "public_ip": "192.0.2.1"},
		"related": {"associations": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip"]}
}

test_server_passes_when_an_association_answers_for_it if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_compute_instance",
		"values": {"eip_id": "", "public_ip": "192.0.2.1"},
		"related": {"associations": [{"values": {}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_address_bound_by_hand_fails_in_a_plan_too if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_compute_instance",
		"values": {"id": "server", "public_ip": "203.0.113.9"},
		"related": {"servers": [], "associations": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip"]}
}
