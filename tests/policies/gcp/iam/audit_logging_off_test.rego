package rules.gcp.iam.audit_logging_off_test

import data.rules.gcp.iam.audit_logging_off as rule

test_type_removed_by_hand_fails if {
	resource := {
		"type": "google_project_iam_audit_config",
		"stage": "state",
		"values": {"audit_log_config": [
			{"log_type": "DATA_READ", "exempted_members": []},
			{"log_type": "DATA_WRITE", "exempted_members": []},
		]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["audit_log_config"]}
}

test_every_type_with_no_exemptions_passes if {
	resource := {
		"type": "google_project_iam_audit_config",
		"stage": "state",
		"values": {"audit_log_config": [
			{"log_type": "ADMIN_READ", "exempted_members": []},
			{"log_type": "DATA_READ", "exempted_members": []},
			{"log_type": "DATA_WRITE", "exempted_members": []},
		]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
