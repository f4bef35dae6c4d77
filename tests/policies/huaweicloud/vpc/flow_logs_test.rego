package rules.huaweicloud.vpc.flow_logs_test

import data.rules.huaweicloud.vpc.flow_logs as rule

test_disabled_log_fails if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"logs": [{"values": {"enabled": false}}], "subnets": []},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_logged_subnets_pass if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"logs": [], "subnets": [{"related": {"subnet_logs": [{"values": {"enabled": true}}]}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
