package rules.huaweicloud.dds.disk_encryption_test

import data.rules.huaweicloud.dds.disk_encryption as rule

test_empty_key_in_state_fails if {
	resource := {"stage": "state", "values": {"disk_encryption_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["disk_encryption_id"]}
}

test_key_in_state_passes if {
	resource := {"stage": "state", "values": {"disk_encryption_id": "key-id"}}
	found := rule.deny with input as resource
	count(found) == 0
}
