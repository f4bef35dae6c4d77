package rules.huaweicloud.obs.public_policy_test

import data.rules.huaweicloud.obs.public_policy as rule

test_policy_set_by_hand_fails if {
	statement := {"Effect": "Allow", "Principal": "*", "Action": "GetObject"}
	resource := {
		"stage": "state",
		"type": "huaweicloud_obs_bucket",
		"values": {"policy": json.marshal({"Statement": statement})},
		"related": {"access_blocks": [], "policies": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["policy", "Statement", 0, "Principal"]}
}

test_copy_of_the_policy_resource_passes if {
	statement := {"Effect": "Allow", "Principal": "*", "Action": "GetObject"}
	resource := {
		"stage": "state",
		"type": "huaweicloud_obs_bucket",
		"values": {"policy": json.marshal({"Statement": statement})},
		"related": {"access_blocks": [], "policies": [{"values": {}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_inline_policy_beside_a_private_one_fails_in_a_plan if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_obs_bucket",
		"values": {"policy": json.marshal({"Statement": {"Effect": "Allow", "Principal": "*", "Action": "*"}})},
		"related": {"access_blocks": [], "policies": [{"values": {"policy": `{"Statement": []}`}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}
