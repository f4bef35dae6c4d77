package rules.huaweicloud.ims.image_encryption_test

import data.rules.huaweicloud.ims.image_encryption as rule

test_blank_key_fails if {
	resource := {"stage": "state", "values": {"cmk_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["cmk_id"]}
}

test_recorded_key_passes if {
	resource := {"stage": "state", "values": {"cmk_id": "k1"}}
	found := rule.deny with input as resource
	count(found) == 0
}
