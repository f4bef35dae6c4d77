package rules.gcp.compute.admin_port_open_test

import data.rules.gcp.compute.admin_port_open as rule

test_source_widened_by_hand_fails if {
	resource := {
		"type": "google_compute_firewall",
		"stage": "state",
		"values": {
			"direction": "INGRESS",
			"disabled": false,
			"source_ranges": ["10.0.0.0/8", "::/0"],
			"source_tags": [],
			"allow": [{"protocol": "tcp", "ports": ["3389"]}],
			"deny": [],
		},
		"related": {"peers": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["source_ranges", 1]}
}

test_private_source_passes if {
	resource := {
		"type": "google_compute_firewall",
		"stage": "state",
		"values": {
			"direction": "INGRESS",
			"disabled": false,
			"source_ranges": ["10.0.0.0/8"],
			"source_tags": [],
			"allow": [{"protocol": "tcp", "ports": ["3389"]}],
			"deny": [],
		},
		"related": {"peers": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
