package rules.gcp.compute.public_ip_test

import data.rules.gcp.compute.public_ip as rule

test_second_interface_with_an_address_fails if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"network_interface": [{"access_config": []}, {"access_config": [{"nat_ip": "203.0.113.7"}]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["network_interface", 1, "access_config"]}
}

test_empty_lists_passes if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"network_interface": [{"access_config": [], "ipv6_access_config": []}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
