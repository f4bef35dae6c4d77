package rules.aws.cloudtrail.validation_off_test

import data.rules.aws.cloudtrail.validation_off as rule

test_off_in_state_fails if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"enable_log_file_validation": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enable_log_file_validation"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"enable_log_file_validation": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
