package rules.huaweicloud.cts.no_archive_test

import data.rules.huaweicloud.cts.no_archive as rule

test_blank_bucket_fails if {
	resource := {"stage": "state", "values": {"bucket_name": "", "lts_enabled": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["bucket_name"]}
}

test_lts_passes if {
	resource := {"stage": "state", "values": {"bucket_name": "", "lts_enabled": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
