package rules.huaweicloud.csms.default_key_test

import data.rules.huaweicloud.csms.default_key as rule

test_empty_key_in_plan_fails if {
	resource := {"stage": "plan", "values": {"kms_key_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["kms_key_id"]}
}

test_key_in_plan_passes if {
	resource := {"stage": "plan", "values": {"kms_key_id": "key-id"}}
	found := rule.deny with input as resource
	count(found) == 0
}
