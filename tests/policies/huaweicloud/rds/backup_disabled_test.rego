package rules.huaweicloud.rds.backup_disabled_test

import data.rules.huaweicloud.rds.backup_disabled as rule

test_recorded_zero_fails if {
	resource := {"stage": "state", "values": {"backup_strategy": [{"keep_days": 0}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["backup_strategy", 0, "keep_days"]}
}

test_empty_strategy_passes if {
	resource := {"stage": "state", "values": {"backup_strategy": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
