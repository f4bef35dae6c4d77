package rules.huaweicloud.cbr.vault_no_policy_test

import data.rules.huaweicloud.cbr.vault_no_policy as rule

test_empty_list_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"protection_type": "backup", "policy": []},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_disabled_policy_named_both_ways_fails if {
	resource := {
		"stage": "state",
		"values": {"protection_type": "backup", "policy_id": "policy-id", "policy": [{"id": "policy-id"}]},
		"related": {"policies": [{"values": {"enabled": false}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["policy"]}
}

test_older_argument_in_a_plan_passes if {
	resource := {
		"stage": "plan",
		"values": {"protection_type": "backup", "policy_id": "policy-id"},
		"related": {"policies": [{"values": {"enabled": true}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
