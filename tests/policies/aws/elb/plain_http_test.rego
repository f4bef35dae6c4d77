package rules.aws.elb.plain_http_test

import data.rules.aws.elb.plain_http as rule

test_fixed_response_fails if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "HTTP", "default_action": [{"type": "fixed-response"}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["protocol"]}
}

test_gateway_listener_passes if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "", "port": 0, "default_action": [{"type": "forward"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
