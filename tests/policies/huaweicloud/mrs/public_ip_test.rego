package rules.huaweicloud.mrs.public_ip_test

import data.rules.huaweicloud.mrs.public_ip as rule

test_address_in_state_fails if {
	resource := {"stage": "state", "values": {"eip_id": "eip-id", "public_ip": "203.0.113.10"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["eip_id"], ["public_ip"]}
}

test_empty_address_in_state_passes if {
	resource := {"stage": "state", "values": {"eip_id": "", "public_ip": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
