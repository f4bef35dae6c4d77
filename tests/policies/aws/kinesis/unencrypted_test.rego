package rules.aws.kinesis.unencrypted_test

import data.rules.aws.kinesis.unencrypted as rule

test_none_in_state_fails if {
	resource := {"type": "aws_kinesis_stream", "stage": "state", "values": {"encryption_type": "NONE"}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encryption_type"]}
}

test_kms_in_state_passes if {
	resource := {"type": "aws_kinesis_stream", "stage": "state", "values": {"encryption_type": "KMS"}}
	found := rule.deny with input as resource
	count(found) == 0
}
