package rules.huaweicloud.apig.http_test

import data.rules.huaweicloud.apig.http as rule

test_http_in_state_fails if {
	resource := {"stage": "state", "values": {"request_protocol": "HTTP"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["request_protocol"]}
}

test_grpcs_in_state_passes if {
	resource := {"stage": "state", "values": {"request_protocol": "GRPCS"}}
	found := rule.deny with input as resource
	count(found) == 0
}
