package rules.huaweicloud.dms.public_access_test

import data.rules.huaweicloud.dms.public_access as rule

test_address_in_state_fails if {
	resource := {"stage": "state", "values": {"public_ip_id": "eip-id"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["public_ip_id"]}
}

test_empty_address_in_state_passes if {
	resource := {"stage": "state", "values": {"public_ip_id": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_access_off_in_state_passes if {
	resource := {"stage": "state", "values": {"enable_publicip": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
