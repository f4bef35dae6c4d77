package rules.huaweicloud.cce.audit_log_test

import data.rules.huaweicloud.cce.audit_log as rule

test_audit_off_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"logging": [{"values": {"log_configs": [{"name": "audit", "enable": false}]}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_audit_on_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"logging": [{"values": {"log_configs": [{"name": "audit", "enable": true}]}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
