package rules.huaweicloud.elb.deletion_protection_test

import data.rules.huaweicloud.elb.deletion_protection as rule

test_recorded_off_fails if {
	resource := {"stage": "state", "values": {"deletion_protection_enable": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["deletion_protection_enable"]}
}

test_recorded_on_passes if {
	resource := {"stage": "state", "values": {"deletion_protection_enable": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
