package rules.huaweicloud.elb.weak_tls_test

import data.rules.huaweicloud.elb.weak_tls as rule

test_shared_listener_fails if {
	resource := {"stage": "state", "values": {"protocol": "TERMINATED_HTTPS", "tls_ciphers_policy": "tls-1-1"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["tls_ciphers_policy"]}
}

test_tcp_listener_passes if {
	resource := {
		"stage": "state",
		"values": {"protocol": "TCP", "security_policy_id": "", "tls_ciphers_policy": ""},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
