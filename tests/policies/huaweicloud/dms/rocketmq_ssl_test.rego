package rules.huaweicloud.dms.rocketmq_ssl_test

import data.rules.huaweicloud.dms.rocketmq_ssl as rule

test_plaintext_in_state_is_reported_once if {
	resource := {"stage": "state", "values": {"tls_mode": "PLAINTEXT", "ssl_enable": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["tls_mode"]}
}

test_ssl_with_no_mode_in_state_passes if {
	resource := {"stage": "state", "values": {"tls_mode": "", "ssl_enable": true}}
	found := rule.deny with input as resource
	count(found) == 0
}
