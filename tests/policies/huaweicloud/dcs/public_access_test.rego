package rules.huaweicloud.dcs.public_access_test

import data.rules.huaweicloud.dcs.public_access as rule

test_public_access_in_state_fails if {
	resource := {"stage": "state", "values": {"eip_address": "203.0.113.10"}}
	found := rule.deny with input as resource
	count(found) == 1
}
