package rules.huaweicloud.provider.insecure_tls_test

import data.rules.huaweicloud.provider.insecure_tls as rule

test_host_that_only_starts_like_loopback_fails if {
	resource := {"stage": "plan", "values": {"auth_url": "http://127.0.0.1.example.com/v3"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["auth_url"]}
}

test_https_passes if {
	resource := {"stage": "plan", "values": {"insecure": false, "auth_url": "https://iam.example.com/v3"}}
	found := rule.deny with input as resource
	count(found) == 0
}
