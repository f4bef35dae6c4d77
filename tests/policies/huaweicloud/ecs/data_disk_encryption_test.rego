package rules.huaweicloud.ecs.data_disk_encryption_test

import data.rules.huaweicloud.ecs.data_disk_encryption as rule

test_second_disk_fails if {
	resource := {
		"stage": "state",
		"values": {"data_disks": [{"kms_key_id": "k1"}, {"kms_key_id": "", "snapshot_id": ""}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["data_disks", 1, "kms_key_id"]}
}

test_no_disks_passes if {
	resource := {"stage": "state", "values": {"data_disks": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
