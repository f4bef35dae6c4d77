package rules.aws.sqs.unencrypted_test

import data.rules.aws.sqs.unencrypted as rule

test_neither_in_state_fails if {
	resource := {
		"type": "aws_sqs_queue",
		"stage": "state",
		"values": {"sqs_managed_sse_enabled": false, "kms_master_key_id": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["sqs_managed_sse_enabled"]}
}

test_key_in_state_passes if {
	resource := {
		"type": "aws_sqs_queue",
		"stage": "state",
		"values": {"sqs_managed_sse_enabled": false, "kms_master_key_id": "alias/aws/sqs"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
