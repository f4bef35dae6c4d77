package rules.huaweicloud.obs.encryption_test

import data.rules.huaweicloud.obs.encryption as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"encryption": false, "sse_algorithm": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["encryption"]}
}

test_service_key_passes if {
	resource := {"stage": "state", "values": {"encryption": true, "sse_algorithm": "AES256"}}
	found := rule.deny with input as resource
	count(found) == 0
}
