package rules.huaweicloud.vpn.weak_crypto_test

import data.rules.huaweicloud.vpn.weak_crypto as rule

test_recorded_small_group_fails if {
	resource := {"stage": "state", "values": {"ikepolicy": [{"dh_group": "group2"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ikepolicy", 0, "dh_group"]}
}

test_recorded_defaults_pass if {
	resource := {
		"stage": "state",
		"values": {"ipsecpolicy": [{"authentication_algorithm": "sha2-256", "pfs": "group14"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
