package rules.gcp.iam.basic_role_test

import data.rules.gcp.iam.basic_role as rule

test_policy_changed_by_hand_fails if {
	resource := {
		"type": "google_organization_iam_policy",
		"stage": "state",
		"values": {
			"etag": "BwY=",
			"policy_data": json.marshal({"bindings": [{"members": ["user:dev@example.com"], "role": "roles/owner"}]}),
		},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["policy_data"]}
}

test_emptied_binding_passes if {
	resource := {
		"type": "google_project_iam_binding",
		"stage": "state",
		"values": {"role": "roles/owner", "members": []},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
