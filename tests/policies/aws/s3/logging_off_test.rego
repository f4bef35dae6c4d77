package rules.aws.s3.logging_off_test

import data.rules.aws.s3.logging_off as rule

test_empty_list_fails if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"logging": []},
		"related": {"settings": [], "senders": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["logging"]}
}

test_target_in_state_passes if {
	resource := {
		"type": "aws_s3_bucket",
		"stage": "state",
		"values": {"logging": [{"target_bucket": "example-logs"}]},
		"related": {"settings": [], "senders": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
