package rules.aws.ebs.default_encryption_off_test

import data.rules.aws.ebs.default_encryption_off as rule

test_off_in_state_fails if {
	resource := {"type": "aws_ebs_encryption_by_default", "stage": "state", "values": {"enabled": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["enabled"]}
}

test_on_in_state_passes if {
	resource := {"type": "aws_ebs_encryption_by_default", "stage": "state", "values": {"enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
