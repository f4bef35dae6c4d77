package rules.aws.ec2.default_group_in_use_test

import data.rules.aws.ec2.default_group_in_use as rule

test_egress_in_state_fails if {
	resource := {
		"type": "aws_default_security_group",
		"stage": "state",
		"values": {
			"ingress": [],
			"egress": [{
				"protocol": "tcp",
				"from_port": 443,
				"to_port": 443,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			}],
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["egress", 0]}
}

test_empty_lists_pass if {
	resource := {
		"type": "aws_default_security_group",
		"stage": "state",
		"values": {"ingress": [], "egress": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
