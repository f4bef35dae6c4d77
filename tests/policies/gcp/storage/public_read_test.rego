package rules.gcp.storage.public_read_test

import data.rules.gcp.storage.public_read as rule

test_member_added_by_hand_fails if {
	resource := {
		"type": "google_storage_bucket_iam_binding",
		"stage": "state",
		"values": {"role": "roles/storage.objectViewer", "members": ["allUsers", "group:ops@example.com"]},
		"related": {"buckets": [], "documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["members", 0]}
}

test_private_acl_passes if {
	resource := {
		"type": "google_storage_bucket_acl",
		"stage": "state",
		"values": {"predefined_acl": "", "default_acl": "", "role_entity": ["OWNER:project-owners-1"]},
		"related": {"buckets": [], "documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
