package rules.huaweicloud.dws.public_ip_test

import data.rules.huaweicloud.dws.public_ip as rule

test_address_bound_by_hand_fails if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_dws_cluster",
		"values": {"public_ip": [{"public_bind_type": "bind_existing"}]},
		"related": {"associations": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip", 0, "public_bind_type"]}
}

test_mirror_of_an_association_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_dws_cluster",
		"values": {"public_ip": [{"public_bind_type": "bind_existing"}]},
		"related": {"associations": [{"values": {"eip_id": "eip-id"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_mirror_of_an_association_passes_in_a_plan_too if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_dws_cluster",
		"values": {"id": "cluster", "public_ip": [{"public_bind_type": "bind_existing"}]},
		"related": {"associations": [{"values": {"eip_id": "eip-id"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
