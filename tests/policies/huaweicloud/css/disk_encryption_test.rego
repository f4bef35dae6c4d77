package rules.huaweicloud.css.disk_encryption_test

import data.rules.huaweicloud.css.disk_encryption as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"disk_encryption": [{"system_encrypted": "0"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["disk_encryption", 0, "system_encrypted"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"disk_encryption": [{"system_encrypted": "1"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
