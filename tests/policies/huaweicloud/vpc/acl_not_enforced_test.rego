package rules.huaweicloud.vpc.acl_not_enforced_test

import data.rules.huaweicloud.vpc.acl_not_enforced as rule

test_empty_subnets_fails if {
	resource := {"stage": "state", "values": {"enabled": true, "associated_subnets": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["associated_subnets"]}
}

test_associated_passes if {
	resource := {"stage": "state", "values": {"enabled": true, "associated_subnets": [{"subnet_id": "s1"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
