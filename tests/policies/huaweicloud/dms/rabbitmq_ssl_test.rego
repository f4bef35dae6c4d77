package rules.huaweicloud.dms.rabbitmq_ssl_test

import data.rules.huaweicloud.dms.rabbitmq_ssl as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"ssl_enable": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enable"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"ssl_enable": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
