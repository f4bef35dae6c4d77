package rules.huaweicloud.obs.tls_only_test

import data.rules.huaweicloud.obs.tls_only as rule

test_blank_policy_fails if {
	resource := {"stage": "state", "values": {"policy": ""}, "related": {"policies": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_inline_denial_passes if {
	statement := {"Effect": "Deny", "Principal": "*", "Condition": {"Bool": {"SecureTransport": false}}}
	resource := {
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": statement})},
		"related": {"policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
