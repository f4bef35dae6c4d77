package rules.aws.ec2.admin_port_open_test

import data.rules.aws.ec2.admin_port_open as rule

test_rule_added_by_hand_fails if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [
			{
				"protocol": "tcp",
				"from_port": 22,
				"to_port": 22,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
			{
				"protocol": "tcp",
				"from_port": 3389,
				"to_port": 3389,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
		]},
		"related": {"rules": [{
			"type": "aws_vpc_security_group_ingress_rule",
			"values": {"ip_protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_ipv4": "0.0.0.0/0"},
		}]},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"tcp/3389"}
}

test_path_names_the_source if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [
			{
				"protocol": "tcp",
				"from_port": 443,
				"to_port": 443,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
			{
				"protocol": "tcp",
				"from_port": 22,
				"to_port": 22,
				"cidr_blocks": ["0.0.0.0/0"],
				"ipv6_cidr_blocks": [],
			},
		]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["ingress", 1, "cidr_blocks", 0]}
}

test_mirror_of_a_separate_rule_passes if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [{
			"protocol": "tcp",
			"from_port": 22,
			"to_port": 22,
			"cidr_blocks": ["0.0.0.0/0"],
			"ipv6_cidr_blocks": [],
		}]},
		"related": {"rules": [{
			"type": "aws_vpc_security_group_ingress_rule",
			"values": {"ip_protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_ipv4": "0.0.0.0/0"},
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_icmp_has_no_ports if {
	resource := {
		"type": "aws_security_group",
		"stage": "state",
		"values": {"ingress": [{
			"protocol": "icmp",
			"from_port": 0,
			"to_port": 255,
			"cidr_blocks": ["0.0.0.0/0"],
			"ipv6_cidr_blocks": [],
		}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
