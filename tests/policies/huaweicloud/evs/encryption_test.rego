package rules.huaweicloud.evs.encryption_test

import data.rules.huaweicloud.evs.encryption as rule

test_blank_key_fails if {
	resource := {"stage": "state", "values": {"kms_id": "", "snapshot_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["kms_id"]}
}

test_recorded_key_passes if {
	resource := {"stage": "state", "values": {"kms_id": "k1", "snapshot_id": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
