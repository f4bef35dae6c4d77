package rules.aws.elb.tls_weak_test

import data.rules.aws.elb.tls_weak as rule

test_forward_secrecy_alone_fails if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "TLS", "ssl_policy": "ELBSecurityPolicy-FS-2018-06"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["ssl_policy"]}
}

test_empty_policy_on_http_passes if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "HTTP", "ssl_policy": "", "certificate_arn": ""},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
