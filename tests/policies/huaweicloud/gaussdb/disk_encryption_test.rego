package rules.huaweicloud.gaussdb.disk_encryption_test

import data.rules.huaweicloud.gaussdb.disk_encryption as rule

test_empty_key_in_state_fails if {
	resource := {"stage": "state", "values": {"disk_encryption_id": "", "kms_tde_switch": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["disk_encryption_id"]}
}

test_key_in_state_passes if {
	resource := {"stage": "state", "values": {"disk_encryption_id": "key-id", "kms_tde_switch": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
