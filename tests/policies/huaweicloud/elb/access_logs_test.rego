package rules.huaweicloud.elb.access_logs_test

import data.rules.huaweicloud.elb.access_logs as rule

test_quic_listener_fails if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"log_tanks": [], "listeners": [{"values": {"protocol": "QUIC"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_no_listener_passes if {
	resource := {"stage": "state", "values": {}, "related": {"log_tanks": [], "listeners": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
