package rules.gcp.serverless.public_test

import data.rules.gcp.serverless.public as rule

test_member_added_by_hand_fails if {
	resource := {
		"type": "google_cloud_run_v2_service_iam_binding",
		"stage": "state",
		"values": {"role": "roles/run.invoker", "members": ["allAuthenticatedUsers"]},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["members", 0]}
}

test_private_binding_passes if {
	resource := {
		"type": "google_cloud_run_v2_service_iam_binding",
		"stage": "state",
		"values": {"role": "roles/run.invoker", "members": ["group:ops@example.com"]},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
