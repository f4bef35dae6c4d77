package rules.huaweicloud.waf.weak_tls_test

import data.rules.huaweicloud.waf.weak_tls as rule

test_old_version_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"tls": "TLS v1.0", "server": [{"client_protocol": "HTTP"}, {"client_protocol": "HTTPS"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["tls"]}
}

test_http_only_in_state_passes if {
	resource := {"stage": "state", "values": {"tls": "", "server": [{"client_protocol": "HTTP"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
