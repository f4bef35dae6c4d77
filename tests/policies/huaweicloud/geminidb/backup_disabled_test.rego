package rules.huaweicloud.geminidb.backup_disabled_test

import data.rules.huaweicloud.geminidb.backup_disabled as rule

test_no_retention_in_state_fails if {
	resource := {"stage": "state", "values": {"backup_strategy": [{"keep_days": 0}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["backup_strategy", 0, "keep_days"]}
}

test_default_retention_in_state_passes if {
	resource := {"stage": "state", "values": {"backup_strategy": [{"keep_days": 7}]}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_empty_strategy_in_a_plan_passes if {
	resource := {"stage": "plan", "values": {"backup_strategy": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
