package rules.aos.cce.privileged_container_test

import data.rules.aos.cce.privileged_container as rule

test_an_init_container_fails if {
	container := {"name": "tune", "securityContext": {"privileged": true}}
	node := {"values": {"k8sManifest": {"spec": {"initContainers": [container]}}}}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"tune"}
}

test_a_node_with_no_manifest_passes if {
	node := {"values": {"name": "cluster"}}
	found := rule.deny with input as node
	count(found) == 0
}
