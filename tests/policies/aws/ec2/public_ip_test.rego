package rules.aws.ec2.public_ip_test

import data.rules.aws.ec2.public_ip as rule

test_string_true_fails if {
	resource := {
		"type": "aws_launch_template",
		"stage": "state",
		"values": {"network_interfaces": [{"associate_public_ip_address": "true"}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["network_interfaces", 0, "associate_public_ip_address"]}
}

test_empty_string_passes if {
	resource := {
		"type": "aws_launch_template",
		"stage": "state",
		"values": {"network_interfaces": [{"associate_public_ip_address": ""}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
