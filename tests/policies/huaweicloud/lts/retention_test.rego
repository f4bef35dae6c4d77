package rules.huaweicloud.lts.retention_test

import data.rules.huaweicloud.lts.retention as rule

test_one_day_short_fails if {
	resource := {"stage": "state", "values": {"ttl_in_days": 179}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ttl_in_days"]}
}

test_inherited_passes if {
	resource := {"stage": "state", "values": {"ttl_in_days": -1}}
	found := rule.deny with input as resource
	count(found) == 0
}
