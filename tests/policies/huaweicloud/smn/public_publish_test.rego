package rules.huaweicloud.smn.public_publish_test

import data.rules.huaweicloud.smn.public_publish as rule

test_topic_opened_by_hand_fails if {
	resource := {"stage": "state", "values": {"users_publish_allowed": "*"}, "related": {"attributes": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["users_publish_allowed"]}
}

test_inline_policy_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"access_policy": `{"Statement": {"Effect": "Allow", "Principal": "*"}}`},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["access_policy", "Statement", 0, "Principal"]}
}

test_mirror_of_an_open_policy_passes if {
	resource := {
		"stage": "state",
		"values": {"users_publish_allowed": "*"},
		"related": {"attributes": [{"values": {"value": `{"Statement": {"Effect": "Allow", "Principal": "*"}}`}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_empty_values_in_state_pass if {
	resource := {"stage": "state", "values": {"users_publish_allowed": "", "access_policy": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
