package rules.aws.ec2.data_port_open_test

import data.rules.aws.ec2.data_port_open as rule

test_each_port_of_a_range_is_a_key if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [
			{
				"protocol": "tcp",
				"from_port": 9200,
				"to_port": 9300,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
			{
				"protocol": "udp",
				"from_port": 11211,
				"to_port": 11211,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
		]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"tcp/9200", "tcp/9300", "udp/11211"}
}

test_private_source_passes if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [{
			"protocol": "tcp",
			"from_port": 3306,
			"to_port": 3306,
			"cidr_blocks": ["10.0.0.0/8"],
			"ipv6_cidr_blocks": [],
		}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
