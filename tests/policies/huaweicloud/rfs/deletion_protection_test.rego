package rules.huaweicloud.rfs.deletion_protection_test

import data.rules.huaweicloud.rfs.deletion_protection as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"enable_deletion_protection": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enable_deletion_protection"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"enable_deletion_protection": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
