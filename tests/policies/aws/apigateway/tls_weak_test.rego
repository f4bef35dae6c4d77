package rules.aws.apigateway.tls_weak_test

import data.rules.aws.apigateway.tls_weak as rule

test_old_policy_fails if {
	resource := {
		"type": "aws_api_gateway_domain_name",
		"stage": "state",
		"values": {"security_policy": "TLS_1_0"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["security_policy"]}
}

test_current_policy_passes if {
	resource := {
		"type": "aws_api_gateway_domain_name",
		"stage": "state",
		"values": {"security_policy": "TLS_1_2"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
