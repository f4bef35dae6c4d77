package rules.huaweicloud.as.disk_encryption_test

import data.rules.huaweicloud.as.disk_encryption as rule

test_blank_key_fails if {
	resource := {
		"stage": "state",
		"values": {"instance_config": [{"disk": [{"disk_type": "DATA", "kms_id": ""}]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["instance_config", 0, "disk", 0, "kms_id"]}
}

test_snapshot_passes if {
	resource := {
		"stage": "state",
		"values": {"instance_config": [{"disk": [{"disk_type": "DATA", "snapshot_id": "s1"}]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
