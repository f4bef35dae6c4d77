package rules.huaweicloud.cce.public_endpoint_test

import data.rules.huaweicloud.cce.public_endpoint as rule

test_address_in_state_fails if {
	resource := {"stage": "state", "values": {"eip": "203.0.113.10"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["eip"]}
}

test_empty_address_in_state_passes if {
	resource := {"stage": "state", "values": {"eip": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
