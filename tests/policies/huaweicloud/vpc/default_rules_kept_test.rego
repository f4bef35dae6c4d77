package rules.huaweicloud.vpc.default_rules_kept_test

import data.rules.huaweicloud.vpc.default_rules_kept as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"delete_default_rules": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["delete_default_rules"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"delete_default_rules": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
