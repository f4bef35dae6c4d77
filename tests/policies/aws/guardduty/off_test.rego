package rules.aws.guardduty.off_test

import data.rules.aws.guardduty.off as rule

test_off_in_state_fails if {
	resource := {"type": "aws_guardduty_detector", "stage": "state", "values": {"enable": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enable"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_guardduty_detector", "stage": "state", "values": {"enable": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
