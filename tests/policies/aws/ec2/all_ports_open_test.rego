package rules.aws.ec2.all_ports_open_test

import data.rules.aws.ec2.all_ports_open as rule

test_every_protocol_in_state_fails if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [{
			"protocol": "-1",
			"from_port": 0,
			"to_port": 0,
			"cidr_blocks": ["0.0.0.0/0"],
			"ipv6_cidr_blocks": [],
		}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"all"}
}

test_port_zero_alone_passes if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [{
			"protocol": "tcp",
			"from_port": 0,
			"to_port": 0,
			"cidr_blocks": ["0.0.0.0/0"],
			"ipv6_cidr_blocks": [],
		}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
