package rules.huaweicloud.elb.http_listener_test

import data.rules.huaweicloud.elb.http_listener as rule

test_forwarding_policy_fails if {
	resource := {
		"stage": "state",
		"values": {"protocol": "HTTP"},
		"related": {"policies": [{"values": {"action": "REDIRECT_TO_POOL", "redirect_url_config": []}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protocol"]}
}

test_redirect_passes if {
	resource := {
		"stage": "state",
		"values": {"protocol": "HTTP"},
		"related": {"policies": [{"values": {"action": "REDIRECT_TO_LISTENER"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
