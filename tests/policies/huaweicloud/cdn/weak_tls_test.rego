package rules.huaweicloud.cdn.weak_tls_test

import data.rules.huaweicloud.cdn.weak_tls as rule

test_old_version_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"configs": [{"https_settings": [{"https_enabled": true, "tls_version": "TLSv1.1, TLSv1.2"}]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["configs", 0, "https_settings", 0, "tls_version"]}
}

test_https_off_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"configs": [{"https_settings": [{"https_enabled": false, "tls_version": "TLSv1.1,TLSv1.2"}]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
