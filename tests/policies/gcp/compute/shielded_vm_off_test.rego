package rules.gcp.compute.shielded_vm_off_test

import data.rules.gcp.compute.shielded_vm_off as rule

test_monitoring_off_fails if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"shielded_instance_config": [{"enable_vtpm": true, "enable_integrity_monitoring": false}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["shielded_instance_config", 0, "enable_integrity_monitoring"]}
}

test_defaults_read_back_passes if {
	resource := {
		"type": "google_compute_instance",
		"stage": "state",
		"values": {"shielded_instance_config": [{
			"enable_vtpm": true,
			"enable_integrity_monitoring": true,
			"enable_secure_boot": false,
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
