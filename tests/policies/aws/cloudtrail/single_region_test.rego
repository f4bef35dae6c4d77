package rules.aws.cloudtrail.single_region_test

import data.rules.aws.cloudtrail.single_region as rule

test_off_in_state_fails if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"is_multi_region_trail": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["is_multi_region_trail"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_cloudtrail", "stage": "state", "values": {"is_multi_region_trail": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
