package rules.aws.eks.api_open_test

import data.rules.aws.eks.api_open as rule

test_world_in_state_fails if {
	resource := {
		"type": "aws_eks_cluster",
		"stage": "state",
		"values": {"vpc_config": [{"endpoint_public_access": true, "public_access_cidrs": ["0.0.0.0/0"]}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["vpc_config", 0, "public_access_cidrs", 0]}
}

test_private_endpoint_keeps_the_default_range if {
	resource := {
		"type": "aws_eks_cluster",
		"stage": "state",
		"values": {"vpc_config": [{"endpoint_public_access": false, "public_access_cidrs": ["0.0.0.0/0"]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
