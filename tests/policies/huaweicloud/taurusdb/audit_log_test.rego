package rules.huaweicloud.taurusdb.audit_log_test

import data.rules.huaweicloud.taurusdb.audit_log as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"audit_log_enabled": false, "audit_log_keep_days": 0}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["audit_log_enabled"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"audit_log_enabled": true, "audit_log_keep_days": 7}}
	found := rule.deny with input as resource
	count(found) == 0
}
