package rules.huaweicloud.rds.backup_retention_test

import data.rules.huaweicloud.rds.backup_retention as rule

test_six_days_fails if {
	resource := {"stage": "state", "values": {"backup_strategy": [{"keep_days": 6}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["backup_strategy", 0, "keep_days"]}
}

test_zero_is_left_to_its_own_rule if {
	resource := {"stage": "state", "values": {"backup_strategy": [{"keep_days": 0}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
