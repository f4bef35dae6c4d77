package rules.huaweicloud.ecs.system_disk_encryption_test

import data.rules.huaweicloud.ecs.system_disk_encryption as rule

test_blank_key_fails if {
	resource := {"stage": "state", "values": {"system_disk_kms_key_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["system_disk_kms_key_id"]}
}

test_recorded_key_passes if {
	resource := {"stage": "state", "values": {"system_disk_kms_key_id": "k1"}}
	found := rule.deny with input as resource
	count(found) == 0
}
