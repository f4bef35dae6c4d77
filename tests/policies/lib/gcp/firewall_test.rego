package driftgate.gcp.firewall_test

import data.driftgate.gcp.firewall

ssh := {
	"direction": "INGRESS", "disabled": false, "priority": 1000, "deny": [],
	"source_ranges": ["0.0.0.0/0"], "source_tags": [], "allow": [{"protocol": "tcp", "ports": ["22"]}],
}

refusal := object.union(ssh, {"allow": [], "deny": [{"protocol": "all", "ports": []}]})

open_ports(values, peers) := {finding.key | some finding in found} if {
	rule := {
		"type": "google_compute_firewall",
		"values": values,
		"related": {"peers": [{"values": peer} | some peer in peers]},
	}
	found := firewall.port_findings({22, 3389}) with input as rule
}

test_ranges_and_missing_ports_cover_ports if {
	every traffic in [{"protocol": "6", "ports": ["20-4000"]}, {"protocol": "TCP", "ports": []}, {"protocol": "all"}] {
		open_ports(object.union(ssh, {"allow": [traffic]}), []) == {"tcp/22", "tcp/3389"}
	}
}

test_rule_with_no_source_is_open if open_ports(object.union(ssh, {"source_ranges": []}), []) == {"tcp/22"}

test_near_misses_are_closed if {
	changes := [
		{"direction": "EGRESS"}, {"disabled": true}, {"source_ranges": ["35.235.240.0/20"]},
		{"source_ranges": [], "source_tags": ["bastion"]}, {"allow": [{"protocol": "icmp"}]}, refusal,
	]
	every change in changes {
		count(open_ports(object.union(ssh, change), [])) == 0
	}
}

test_refusal_of_equal_priority_closes_the_port if count(open_ports(ssh, [ssh, refusal])) == 0

test_later_or_narrower_refusal_leaves_the_port_open if {
	changes := [
		{"priority": 1001}, {"disabled": true}, {"target_tags": ["db"]}, {"source_ranges": ["::/0"]},
		{"deny": [{"protocol": "udp"}]}, {"direction": "EGRESS"},
	]
	every change in changes {
		open_ports(ssh, [object.union(refusal, change)]) == {"tcp/22"}
	}
}
