package rules.aws.sns.unencrypted_test

import data.rules.aws.sns.unencrypted as rule

test_empty_string_in_state_fails if {
	resource := {"type": "aws_sns_topic", "stage": "state", "values": {"kms_master_key_id": ""}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["kms_master_key_id"]}
}

test_set_in_state_passes if {
	resource := {"type": "aws_sns_topic", "stage": "state", "values": {"kms_master_key_id": "alias/aws/sns"}}
	found := rule.deny with input as resource
	count(found) == 0
}
