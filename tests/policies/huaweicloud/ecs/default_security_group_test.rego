package rules.huaweicloud.ecs.default_security_group_test

import data.rules.huaweicloud.ecs.default_security_group as rule

test_recorded_default_group_fails if {
	resource := {"stage": "state", "values": {"security_group_ids": ["g1"], "security_groups": ["default"]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["security_groups", 0]}
}

test_recorded_own_group_passes if {
	resource := {"stage": "state", "values": {"security_group_ids": ["g1"], "security_groups": ["web"]}}
	found := rule.deny with input as resource
	count(found) == 0
}
