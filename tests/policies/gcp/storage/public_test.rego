package rules.gcp.storage.public_test

import data.rules.gcp.storage.public as rule

test_policy_opened_by_hand_fails if {
	resource := {
		"type": "google_storage_bucket_iam_policy",
		"stage": "state",
		"values": {
			"etag": "BwY=",
			"policy_data": json.marshal({"bindings": [{"members": ["allUsers"], "role": "roles/storage.admin"}]}),
		},
		"related": {"buckets": [], "documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["policy_data"]}
}

test_private_binding_passes if {
	resource := {
		"type": "google_storage_bucket_iam_binding",
		"stage": "state",
		"values": {"role": "roles/storage.admin", "members": ["group:ops@example.com"]},
		"related": {"buckets": [], "documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
