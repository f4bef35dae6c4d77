package rules.huaweicloud.mrs.kerberos_test

import data.rules.huaweicloud.mrs.kerberos as rule

test_off_in_state_fails if {
	resource := {"stage": "state", "values": {"safe_mode": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["safe_mode"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "values": {"safe_mode": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
