package rules.huaweicloud.gaussdb.public_ip_test

import data.rules.huaweicloud.gaussdb.public_ip as rule

test_binding_in_state_fails if {
	resource := {"stage": "state", "values": {"public_ip": "203.0.113.10"}}
	found := rule.deny with input as resource
	count(found) == 1
}
