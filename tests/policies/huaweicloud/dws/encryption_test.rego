package rules.huaweicloud.dws.encryption_test

import data.rules.huaweicloud.dws.encryption as rule

test_empty_key_in_state_fails if {
	resource := {"stage": "state", "values": {"kms_key_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["kms_key_id"]}
}

test_key_in_state_passes if {
	resource := {"stage": "state", "values": {"kms_key_id": "key-id"}}
	found := rule.deny with input as resource
	count(found) == 0
}
