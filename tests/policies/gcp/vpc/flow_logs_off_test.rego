package rules.gcp.vpc.flow_logs_off_test

import data.rules.gcp.vpc.flow_logs_off as rule

test_empty_log_settings_fails if {
	resource := {
		"type": "google_compute_subnetwork",
		"stage": "state",
		"values": {"purpose": "PRIVATE", "log_config": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["log_config"]}
}

test_older_switch_passes if {
	resource := {"type": "google_compute_subnetwork", "stage": "state", "values": {"enable_flow_logs": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
