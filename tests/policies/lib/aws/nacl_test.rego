package driftgate.aws.nacl_test

import data.driftgate.aws.nacl

rule := {"rule_number": 100, "rule_action": "Allow", "protocol": "-1", "cidr_block": "0.0.0.0/0"}

test_a_separate_rule_reads_like_an_inline_entry if {
	found := nacl.world_entries({"type": "aws_network_acl_rule", "values": rule}, 22)
	found == [{"action": "allow", "number": 100, "family": "cidr_block", "path": ["cidr_block"]}]
}

test_outbound_and_udp_rules_are_left_out if {
	every change in [{"egress": true}, {"protocol": "udp", "from_port": 0, "to_port": 65535}] {
		nacl.world_entries({"type": "aws_network_acl_rule", "values": object.union(rule, change)}, 22) == []
	}
}
