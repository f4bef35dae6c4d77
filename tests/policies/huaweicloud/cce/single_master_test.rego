package rules.huaweicloud.cce.single_master_test

import data.rules.huaweicloud.cce.single_master as rule

test_single_node_in_state_fails if {
	resource := {"stage": "state", "values": {"flavor_id": "cce.s1.medium"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["flavor_id"]}
}

test_three_nodes_in_state_pass if {
	resource := {"stage": "state", "values": {"flavor_id": "cce.s2.large"}}
	found := rule.deny with input as resource
	count(found) == 0
}
