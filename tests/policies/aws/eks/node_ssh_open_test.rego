package rules.aws.eks.node_ssh_open_test

import data.rules.aws.eks.node_ssh_open as rule

test_empty_list_fails if {
	resource := {
		"type": "aws_eks_node_group",
		"stage": "state",
		"values": {"remote_access": [{"ec2_ssh_key": "ops", "source_security_group_ids": []}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["remote_access", 0, "source_security_group_ids"]}
}

test_empty_key_passes if {
	resource := {
		"type": "aws_eks_node_group",
		"stage": "state",
		"values": {"remote_access": [{"ec2_ssh_key": "", "source_security_group_ids": []}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
