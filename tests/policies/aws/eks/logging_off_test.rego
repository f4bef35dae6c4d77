package rules.aws.eks.logging_off_test

import data.rules.aws.eks.logging_off as rule

test_empty_list_fails if {
	resource := {"type": "aws_eks_cluster", "stage": "state", "values": {"enabled_cluster_log_types": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enabled_cluster_log_types"]}
}

test_audit_passes if {
	resource := {
		"type": "aws_eks_cluster",
		"stage": "state",
		"values": {"enabled_cluster_log_types": ["audit"]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
