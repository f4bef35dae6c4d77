package rules.huaweicloud.dcs.backup_test

import data.rules.huaweicloud.dcs.backup as rule

test_empty_policy_in_state_fails if {
	resource := {"stage": "state", "values": {"flavor": "redis.ha.xu1.large.r2.4", "backup_policy": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_older_schedule_in_a_plan_passes if {
	resource := {"stage": "plan", "values": {"flavor": "redis.ha.xu1.large.r2.4", "backup_at": [1]}}
	found := rule.deny with input as resource
	count(found) == 0
}
