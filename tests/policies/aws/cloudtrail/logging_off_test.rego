package rules.aws.cloudtrail.logging_off_test

import data.rules.aws.cloudtrail.logging_off as rule

test_off_in_state_fails if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"enable_logging": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enable_logging"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"enable_logging": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
