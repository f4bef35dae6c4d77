package rules.huaweicloud.cts.encryption_test

import data.rules.huaweicloud.cts.encryption as rule

test_blank_key_fails if {
	resource := {"stage": "state", "values": {"kms_id": "", "bucket_name": "acme-traces"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["kms_id"]}
}

test_recorded_key_passes if {
	resource := {"stage": "state", "values": {"kms_id": "k1", "bucket_name": "acme-traces"}}
	found := rule.deny with input as resource
	count(found) == 0
}
