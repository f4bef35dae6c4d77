package rules.huaweicloud.cdn.origin_http_test

import data.rules.huaweicloud.cdn.origin_http as rule

test_http_in_state_fails if {
	resource := {"stage": "state", "values": {"configs": [{"origin_protocol": "http"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["configs", 0, "origin_protocol"]}
}

test_https_in_state_passes if {
	resource := {"stage": "state", "values": {"configs": [{"origin_protocol": "https"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
