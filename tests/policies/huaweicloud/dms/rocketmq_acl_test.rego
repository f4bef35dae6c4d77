package rules.huaweicloud.dms.rocketmq_acl_test

import data.rules.huaweicloud.dms.rocketmq_acl as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"enable_acl": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enable_acl"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"enable_acl": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
