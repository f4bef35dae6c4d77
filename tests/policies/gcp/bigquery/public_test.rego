package rules.gcp.bigquery.public_test

import data.rules.gcp.bigquery.public as rule

test_entry_added_by_hand_fails if {
	resource := {
		"type": "google_bigquery_dataset",
		"stage": "state",
		"values": {"access": [
			{"role": "OWNER", "special_group": "projectOwners", "iam_member": ""},
			{"role": "READER", "special_group": "", "iam_member": "allUsers"},
		]},
		"related": {"grants": [], "documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["access", 1, "iam_member"]}
}

test_mirror_of_a_separate_grant_passes if {
	resource := {
		"type": "google_bigquery_dataset",
		"stage": "state",
		"values": {"access": [
			{"role": "OWNER", "special_group": "projectOwners", "iam_member": ""},
			{"role": "READER", "special_group": "", "iam_member": "allUsers"},
		]},
		"related": {"grants": [{"values": {"member": "allUsers", "role": "READER"}}], "documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_mirror_of_a_policy_passes if {
	resource := {
		"type": "google_bigquery_dataset",
		"stage": "state",
		"values": {"access": [
			{"role": "OWNER", "special_group": "projectOwners", "iam_member": ""},
			{"role": "READER", "special_group": "", "iam_member": "allUsers"},
		]},
		"related": {
			"grants": [{"values": {
				"etag": "BwY=",
				"policy_data": json.marshal({"bindings": [{"members": ["allUsers"], "role": "roles/bigquery.dataViewer"}]}),
			}}],
			"documents": [],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_wider_entry_beside_a_separate_grant_fails if {
	resource := {
		"type": "google_bigquery_dataset",
		"stage": "state",
		"values": {"access": [{"role": "READER", "iam_member": "allUsers"}, {"role": "WRITER", "iam_member": "allUsers"}]},
		"related": {"grants": [{"values": {"member": "allUsers", "role": "roles/bigquery.dataViewer"}}], "documents": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"allUsers WRITER"}
}
