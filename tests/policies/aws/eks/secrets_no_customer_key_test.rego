package rules.aws.eks.secrets_no_customer_key_test

import data.rules.aws.eks.secrets_no_customer_key as rule

test_empty_list_in_state_fails if {
	resource := {"type": "aws_eks_cluster", "stage": "state", "values": {"encryption_config": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encryption_config"]}
}

test_set_in_state_passes if {
	resource := {
		"type": "aws_eks_cluster",
		"stage": "state",
		"values": {"encryption_config": [{"resources": ["secrets"]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
