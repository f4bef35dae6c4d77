package rules.huaweicloud.iam.trust_any_principal_test

import data.rules.huaweicloud.iam.trust_any_principal as rule

test_wildcard_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"trust_policy": `{"Statement": [{"Effect": "Allow", "Principal": {"IAM": "*"}}]}`},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["trust_policy", "Statement", 0, "Principal"]}
}

test_one_account_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"trust_policy": `{"Statement": [{"Effect": "Allow", "Principal": {"IAM": ["account-id"]}}]}`},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
