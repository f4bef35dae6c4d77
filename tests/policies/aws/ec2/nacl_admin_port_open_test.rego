package rules.aws.ec2.nacl_admin_port_open_test

import data.rules.aws.ec2.nacl_admin_port_open as rule

test_denying_ipv4_leaves_ipv6_open if {
	resource := {
		"type": "aws_network_acl",
		"stage": "state",
		"values": {"ingress": [
			{
				"rule_no": 90,
				"action": "deny",
				"protocol": "6",
				"from_port": 22,
				"to_port": 22,
				"cidr_block": "0.0.0.0/0",
				"ipv6_cidr_block": "",
			},
			{
				"rule_no": 100,
				"action": "allow",
				"protocol": "6",
				"from_port": 22,
				"to_port": 22,
				"cidr_block": "",
				"ipv6_cidr_block": "::/0",
			},
		]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["ingress", 1, "ipv6_cidr_block"]}
}

test_mirror_of_a_separate_rule_passes if {
	resource := {
		"type": "aws_network_acl",
		"stage": "state",
		"values": {"ingress": [{
			"rule_no": 100,
			"action": "allow",
			"protocol": "6",
			"from_port": 22,
			"to_port": 22,
			"cidr_block": "0.0.0.0/0",
			"ipv6_cidr_block": "",
		}]},
		"related": {"rules": [{
			"type": "aws_network_acl_rule",
			"values": {
				"rule_number": 100,
				"rule_action": "allow",
				"egress": false,
				"protocol": "-1",
				"cidr_block": "0.0.0.0/0",
			},
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
