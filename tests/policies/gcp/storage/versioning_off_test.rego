package rules.gcp.storage.versioning_off_test

import data.rules.gcp.storage.versioning_off as rule

test_empty_list_fails if {
	resource := {"type": "google_storage_bucket", "stage": "state", "values": {"versioning": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["versioning", 0, "enabled"]}
}

test_versioning_on_passes if {
	resource := {"type": "google_storage_bucket", "stage": "state", "values": {"versioning": [{"enabled": true}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
