package rules.huaweicloud.cbr.retention_test

import data.rules.huaweicloud.cbr.retention as rule

test_short_period_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"type": "backup", "time_period": 6, "backup_quantity": 0, "long_term_retention": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["time_period"]}
}

test_no_limit_in_state_passes if {
	resource := {"stage": "state", "values": {"type": "backup", "time_period": -1, "backup_quantity": 0}}
	found := rule.deny with input as resource
	count(found) == 0
}
