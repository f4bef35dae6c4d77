package rules.gcp.compute.oslogin_off_test

import data.rules.gcp.compute.oslogin_off as rule

test_project_without_the_key_fails if {
	resource := {"type": "google_compute_project_metadata", "stage": "state", "values": {"metadata": {}}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["metadata", "enable-oslogin"]}
}

test_instance_without_the_key_passes if {
	resource := {"type": "google_compute_instance", "stage": "state", "values": {"metadata": {}}}
	found := rule.deny with input as resource
	count(found) == 0
}
