package rules.huaweicloud.apig.backend_http_test

import data.rules.huaweicloud.apig.backend_http as rule

test_http_in_state_fails if {
	resource := {"stage": "state", "values": {"web": [{"request_protocol": "HTTP"}], "web_policy": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["web", 0, "request_protocol"]}
}

test_function_backend_in_state_passes if {
	resource := {"stage": "state", "values": {"web": [], "web_policy": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
