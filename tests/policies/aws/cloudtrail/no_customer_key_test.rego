package rules.aws.cloudtrail.no_customer_key_test

import data.rules.aws.cloudtrail.no_customer_key as rule

test_empty_string_in_state_fails if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"kms_key_id": ""}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["kms_key_id"]}
}

test_set_in_state_passes if {
	resource := {
		"type": "aws_cloudtrail",
		"stage": "state",
		"values": {"kms_key_id": "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
