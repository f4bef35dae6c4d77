package rules.huaweicloud.dms.disk_encryption_test

import data.rules.huaweicloud.dms.disk_encryption as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"disk_encrypted_enable": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["disk_encrypted_enable"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"disk_encrypted_enable": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
