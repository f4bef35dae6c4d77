package rules.aws.opensearch.unencrypted_test

import data.rules.aws.opensearch.unencrypted as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {"encrypt_at_rest": [{"enabled": false}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encrypt_at_rest", 0, "enabled"]}
}

test_on_in_state_passes if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {"encrypt_at_rest": [{"enabled": true}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_no_block_in_state_fails if {
	resource := {"type": "aws_opensearch_domain", "stage": "state", "values": {"encrypt_at_rest": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encrypt_at_rest", 0, "enabled"]}
}
