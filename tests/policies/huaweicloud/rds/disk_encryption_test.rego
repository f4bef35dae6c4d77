package rules.huaweicloud.rds.disk_encryption_test

import data.rules.huaweicloud.rds.disk_encryption as rule

test_blank_key_fails if {
	resource := {"stage": "state", "values": {"tde_enabled": false, "volume": [{"disk_encryption_id": ""}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["volume", 0, "disk_encryption_id"]}
}

test_recorded_key_passes if {
	resource := {"stage": "state", "values": {"tde_enabled": false, "volume": [{"disk_encryption_id": "k1"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
