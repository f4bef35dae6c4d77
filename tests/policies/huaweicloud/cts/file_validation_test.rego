package rules.huaweicloud.cts.file_validation_test

import data.rules.huaweicloud.cts.file_validation as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"bucket_name": "acme-traces", "validate_file": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["validate_file"]}
}

test_blank_bucket_passes if {
	resource := {"stage": "state", "values": {"bucket_name": "", "validate_file": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
