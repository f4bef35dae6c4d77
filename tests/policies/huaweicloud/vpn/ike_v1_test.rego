package rules.huaweicloud.vpn.ike_v1_test

import data.rules.huaweicloud.vpn.ike_v1 as rule

test_recorded_v1_fails if {
	resource := {"stage": "state", "values": {"ikepolicy": [{"ike_version": "v1"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ikepolicy", 0, "ike_version"]}
}

test_recorded_v2_passes if {
	resource := {"stage": "state", "values": {"ikepolicy": [{"ike_version": "v2"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
