package rules.aws.vpc.subnet_public_ip_test

import data.rules.aws.vpc.subnet_public_ip as rule

test_on_in_state_fails if {
	resource := {"type": "aws_subnet", "stage": "state", "values": {"map_public_ip_on_launch": true}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["map_public_ip_on_launch"]}
}

test_default_subnet_switched_off_passes if {
	resource := {"type": "aws_default_subnet", "stage": "state", "values": {"map_public_ip_on_launch": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
