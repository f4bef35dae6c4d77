package rules.huaweicloud.rds.single_zone_test

import data.rules.huaweicloud.rds.single_zone as rule

test_recorded_single_zone_fails if {
	resource := {"stage": "state", "values": {"availability_zone": ["cn-north-4a"]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["availability_zone"]}
}

test_recorded_pair_passes if {
	resource := {"stage": "state", "values": {"availability_zone": ["cn-north-4a", "cn-north-4b"]}}
	found := rule.deny with input as resource
	count(found) == 0
}
