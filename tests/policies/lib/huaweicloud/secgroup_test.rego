package driftgate.huaweicloud.secgroup_test

import data.driftgate.huaweicloud.secgroup

recorded(changes) := object.union(
	{
		"id": "r1", "direction": "ingress", "ethertype": "IPv4", "action": "allow", "priority": 5,
		"protocol": "tcp", "ports": "22", "port_range_min": 0, "port_range_max": 0,
		"remote_ip_prefix": "", "remote_group_id": "", "remote_address_group_id": "",
	},
	changes,
)

members(rules) := [member | some rule in rules; member := {"values": recorded(rule)}]

open_ports(changes, others) := keys if {
	rule := {
		"type": "huaweicloud_networking_secgroup_rule", "stage": "state", "values": recorded(changes),
		"related": {"address_groups": [], "group_rules": members(others)},
	}
	found := secgroup.port_findings({"tcp": {22, 23}}) with input as rule
	keys := {key | some finding in found; key := finding.key}
}

test_no_peer_is_the_world if open_ports({}, []) == {"tcp/22"}

test_peer_group_is_not if count(open_ports({"remote_group_id": "g1"}, [])) == 0

test_ports_win_over_the_numbers if {
	open_ports({"ports": "21,23", "port_range_min": 21, "port_range_max": 23}, []) == {"tcp/23"}
}

test_numbers_serve_without_ports if {
	open_ports({"ports": "", "protocol": "6", "port_range_min": 20, "port_range_max": 22}, []) == {"tcp/22"}
}

test_icmp_numbers_are_not_ports if {
	count(open_ports({"ports": "", "protocol": "icmp", "port_range_min": 8, "port_range_max": 30}, [])) == 0
}

test_every_port_is_left_to_its_own_rule if count(open_ports({"ports": ""}, [])) == 0

test_denial_wins_a_tie if open_ports({"ports": ""}, [{"action": "deny"}]) == {"tcp/23"}

test_denials_that_do_not_apply if {
	every changes in [
		{"priority": 6}, {"ethertype": "IPv6"}, {"direction": "egress"},
		{"protocol": "udp"}, {"remote_ip_prefix": "192.0.2.0/24"},
	] {
		open_ports({}, [object.union({"action": "deny"}, changes)]) == {"tcp/22"}
	}
}

test_group_answers_only_for_rules_added_by_hand if {
	group := {
		"type": "huaweicloud_networking_secgroup", "stage": "state",
		"values": {"rules": [recorded({}), recorded({"id": "r2", "ports": "23"})]},
		"related": {"address_groups": [], "group_rules": members([{}])},
	}
	found := secgroup.port_findings({"tcp": {22, 23}}) with input as group
	found == {{"msg": "tcp/23 is open to the internet", "path": ["rules", 1, "remote_ip_prefix"], "key": "tcp/23"}}
}

test_rule_added_by_hand_fails_in_a_plan_too if {
	group := {
		"type": "huaweicloud_networking_secgroup", "stage": "plan",
		"values": {"id": "g1", "rules": [recorded({})]},
		"related": {"address_groups": [], "group_rules": []},
	}
	found := secgroup.port_findings({"tcp": {22}}) with input as group
	{finding.key | some finding in found} == {"tcp/22"}
}
