package rules.huaweicloud.vpcep.service_open_test

import data.rules.huaweicloud.vpcep.service_open as rule

test_wildcard_in_state_fails if {
	resource := {"stage": "state", "values": {"approval": false, "permissions": ["iam:domain::account-id", "*"]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["permissions", 1]}
}

test_empty_list_in_state_passes if {
	resource := {"stage": "state", "values": {"approval": false, "permissions": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
