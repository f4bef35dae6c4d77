package rules.aws.ssm.document_public_test

import data.rules.aws.ssm.document_public as rule

test_lower_case_in_state_fails if {
	resource := {
		"type": "aws_ssm_document",
		"stage": "state",
		"values": {"permissions": {"type": "Share", "account_ids": "all"}},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["permissions", "account_ids"]}
}

test_empty_map_passes if {
	resource := {"type": "aws_ssm_document", "stage": "state", "values": {"permissions": {}}}
	found := rule.deny with input as resource
	count(found) == 0
}
