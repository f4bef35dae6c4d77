package rules.huaweicloud.rfs.auto_rollback_test

import data.rules.huaweicloud.rfs.auto_rollback as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"enable_auto_rollback": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enable_auto_rollback"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"enable_auto_rollback": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
