package rules.huaweicloud.smn.http_subscription_test

import data.rules.huaweicloud.smn.http_subscription as rule

test_http_in_state_fails if {
	resource := {"stage": "state", "values": {"protocol": "http"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protocol"]}
}

test_email_in_state_passes if {
	resource := {"stage": "state", "values": {"protocol": "email"}}
	found := rule.deny with input as resource
	count(found) == 0
}
