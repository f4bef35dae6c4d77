package rules.huaweicloud.cce.node_disk_encryption_test

import data.rules.huaweicloud.cce.node_disk_encryption as rule

test_second_disk_in_state_fails if {
	resource := {"stage": "state", "values": {"data_volumes": [{"kms_key_id": "key-id"}, {"kms_key_id": ""}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["data_volumes", 1, "kms_key_id"]}
}

test_root_volume_is_not_judged if {
	resource := {
		"stage": "state",
		"values": {"root_volume": [{"kms_key_id": ""}], "data_volumes": [{"kms_key_id": "key-id"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
