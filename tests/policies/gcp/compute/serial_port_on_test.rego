package rules.gcp.compute.serial_port_on_test

import data.rules.gcp.compute.serial_port_on as rule

test_console_on_fails if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"metadata": {"serial-port-enable": "TRUE"}},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["metadata", "serial-port-enable"]}
}

test_empty_metadata_passes if {
	resource := {"type": "google_compute_instance", "stage": "state", "values": {"metadata": {}}}
	found := rule.deny with input as resource
	count(found) == 0
}
