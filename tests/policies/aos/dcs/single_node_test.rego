package rules.aos.dcs.single_node_test

import data.rules.aos.dcs.single_node as rule

test_single_fails if {
	node := {"values": {"instanceMode": "single"}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["instanceMode"]}
}

test_a_cluster_passes if {
	node := {"values": {"instanceMode": "cluster"}}
	found := rule.deny with input as node
	count(found) == 0
}
